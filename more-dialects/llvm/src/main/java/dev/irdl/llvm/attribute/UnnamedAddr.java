package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Whether a symbol's address matters, or only its contents. */
@EnumDef
public enum UnnamedAddr {
  /** The address matters. */
  NONE,
  /** It does not matter in this module. */
  @Case(name = "local_unnamed_addr")
  LOCAL,
  /** It matters nowhere, so equal constants may be merged. */
  @Case(name = "unnamed_addr")
  GLOBAL
}
