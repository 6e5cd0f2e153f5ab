package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;

/** What float arithmetic may assume or change. */
@EnumDef(name = "fastmath", flags = true, all = "fast", width = 32)
public enum FastMath {
  /** No operand or result is a NaN. */
  NNAN,
  /** No operand or result is infinite. */
  NINF,
  /** The sign of a zero does not matter. */
  NSZ,
  /** A division may become a product with the reciprocal. */
  ARCP,
  /** Operations may be fused. */
  CONTRACT,
  /** Functions may be approximated. */
  AFN,
  /** Operations may be regrouped. */
  REASSOC
}
