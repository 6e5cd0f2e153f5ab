package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;

/** A liberty that may be taken with a float op. The set of them all is written {@code fast}. */
@EnumDef(name = "fastmath", flags = true, width = 32, separator = ",", all = "fast")
public enum FastMathFlag {
  /** Operations may be regrouped. */
  REASSOC,
  /** No operand or result is a NaN. */
  NNAN,
  /** No operand or result is infinite. */
  NINF,
  /** The sign of a zero does not matter. */
  NSZ,
  /** A division may become a multiplication by the reciprocal. */
  ARCP,
  /** Operations may be fused, with no rounding between them. */
  CONTRACT,
  /** Functions may be approximated. */
  AFN
}
