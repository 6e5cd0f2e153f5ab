package dev.irdl.spi.signature;

/** How many values a member holds. */
public enum Arity {
  /** Exactly one. */
  SINGLE,
  /** None or one. */
  OPTIONAL,
  /** Any number. */
  VARIADIC,
  /** Any number of groups, each of any size. Only operands can be nested. */
  NESTED
}
