package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Which of the sections of one name the linker keeps. */
@EnumDef
public enum ComdatKind {
  /** Any one. */
  ANY,
  /** Any one, and all must be equal. */
  @Case(name = "exactmatch")
  EXACT_MATCH,
  /** The largest. */
  LARGEST,
  /** All of them. */
  @Case(name = "nodeduplicate")
  NO_DEDUPLICATE,
  /** Any one, and all must have one size. */
  @Case(name = "samesize")
  SAME_SIZE
}
