package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;

/** Where a function's unwind table is valid. */
@EnumDef(name = "uwtableKind")
public enum UnwindTable {
  /** It needs none. */
  NONE,
  /** At calls. */
  SYNC,
  /** At every instruction. */
  ASYNC
}
