package dev.irdl.llvm.debug;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Which index of names is written for debuggers. */
@EnumDef
public enum NameTableKind {
  /** The target's usual one. */
  @Case(name = "Default")
  DEFAULT,
  /** GNU's. */
  @Case(name = "GNU")
  GNU,
  /** None. */
  @Case(name = "None")
  NONE,
  /** Apple's. */
  @Case(name = "Apple")
  APPLE
}
