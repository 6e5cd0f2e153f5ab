package dev.irdl.linalg;

import dev.irdl.annotation.EnumDef;

/** A function of two scalars. */
@EnumDef(name = "binary_fn")
public enum BinaryFn {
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
  POWF
}
