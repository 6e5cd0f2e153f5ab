package dev.irdl.linalg;

import dev.irdl.annotation.EnumDef;

/** A function of one float. */
@EnumDef(name = "unary_fn")
public enum UnaryFn {
  /** The exponential. */
  EXP,
  /** The natural logarithm. */
  LOG,
  /** The absolute value. */
  ABS,
  /** The least whole number that is not below. */
  CEIL,
  /** The greatest whole number that is not above. */
  FLOOR,
  /** The negation. */
  NEGF,
  /** One divided by the operand. */
  RECIPROCAL,
  /** The nearest whole number, with halves away from zero. */
  ROUND,
  /** The square root. */
  SQRT,
  /** One divided by the square root. */
  RSQRT,
  /** The square. */
  SQUARE,
  /** The hyperbolic tangent. */
  TANH,
  /** The error function. */
  ERF
}
