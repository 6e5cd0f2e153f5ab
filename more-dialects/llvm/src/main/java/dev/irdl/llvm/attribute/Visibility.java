package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;

/** Who sees a symbol once it is in a shared library. */
@EnumDef
public enum Visibility {
  /** Everyone does, and may override it. */
  DEFAULT,
  /** Only that library does. */
  HIDDEN,
  /** Everyone does, but nobody overrides it. */
  PROTECTED
}
