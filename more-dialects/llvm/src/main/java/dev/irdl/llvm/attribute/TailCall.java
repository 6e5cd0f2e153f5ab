package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Whether a call may reuse its caller's frame. */
@EnumDef(name = "tailcallkind")
public enum TailCall {
  /** Nothing is known. */
  NONE,
  /** It may, since the callee does not touch the caller's stack. */
  TAIL,
  /** It must. */
  @Case(name = "musttail")
  MUST_TAIL,
  /** It must not. */
  @Case(name = "notail")
  NO_TAIL
}
