package dev.irdl.linalg;

import dev.irdl.annotation.EnumDef;

/** A function of scalars, of any arity. */
@EnumDef(name = "elementwise_kind")
public enum ElementwiseKind {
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
  ERF,
  /** The sum; of booleans, their or. */
  ADD,
  /** The difference. */
  SUB,
  /** The product; of booleans, their and. */
  MUL,
  /** The quotient of floats or of signed integers. */
  DIV,
  /** The quotient of unsigned integers. */
  DIV_UNSIGNED,
  /** The greater of floats or of signed integers. */
  MAX_SIGNED,
  /** The lesser of floats or of signed integers. */
  MIN_SIGNED,
  /** The greater of unsigned integers. */
  MAX_UNSIGNED,
  /** The lesser of unsigned integers. */
  MIN_UNSIGNED,
  /** The power. */
  POWF,
  /** The second operand if the first is true, and else the third. */
  SELECT;

  /** Returns the number of operands. */
  public int arity() {
    return this == SELECT ? 3 : compareTo(ADD) >= 0 ? 2 : 1;
  }
}
