package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;

/** The kinds of overflow after which an integer result is poison. */
@EnumDef(name = "overflow", flags = true, width = 32)
public enum Overflow {
  /** Signed overflow. */
  NSW,
  /** Unsigned overflow. */
  NUW
}
