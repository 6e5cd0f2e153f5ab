package dev.irdl.llvm.metadata;

import dev.irdl.annotation.EnumDef;

/** What the linker does when two modules give a flag different values. */
@EnumDef
public enum ModuleFlagBehavior {
  /** It fails. */
  ERROR,
  /** It warns, and keeps the first. */
  WARNING,
  /** It fails unless another flag has a given value. */
  REQUIRE,
  /** It keeps this one. */
  OVERRIDE,
  /** It joins the lists. */
  APPEND,
  /** It joins the lists without repeats. */
  APPEND_UNIQUE,
  /** It keeps the greater. */
  MAX,
  /** It keeps the lesser. */
  MIN
}
