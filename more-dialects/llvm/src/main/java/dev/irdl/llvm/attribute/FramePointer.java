package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Which functions keep a frame pointer. */
@EnumDef(name = "framePointerKind")
public enum FramePointer {
  /** None need to. */
  NONE,
  /** Those that make calls. The others leave its register alone. */
  @Case(name = "non-leaf")
  NON_LEAF,
  /** All do. */
  ALL,
  /** None need to, but all leave its register alone. */
  RESERVED,
  /** Those that make calls. The others may use its register. */
  @Case(name = "non-leaf-no-reserve")
  NON_LEAF_NO_RESERVE
}
