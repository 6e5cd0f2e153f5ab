package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;

/** The syntax of x86 assembly. */
@EnumDef
public enum AsmDialect {
  /** AT&amp;T's. */
  ATT,
  /** Intel's. */
  INTEL
}
