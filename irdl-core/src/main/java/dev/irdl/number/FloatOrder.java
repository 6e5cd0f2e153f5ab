package dev.irdl.number;

/** The outcome of comparing one float with another. */
public enum FloatOrder {
  /** The first is less than the second. */
  LESS,
  /** They are the same number. Zeros of opposite sign are equal. */
  EQUAL,
  /** The first is greater than the second. */
  GREATER,
  /** At least one is a NaN. */
  UNORDERED
}
