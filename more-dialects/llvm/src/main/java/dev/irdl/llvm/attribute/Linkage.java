package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;

/** How the linker treats a symbol. */
@EnumDef(name = "linkage")
public enum Linkage {
  /** Other modules see it. */
  EXTERNAL,
  /** Another module defines it, and this body is only for optimizers. */
  AVAILABLE_EXTERNALLY,
  /** Any one definition of its name is kept, and an unused one may be dropped. */
  LINKONCE,
  /** As {@link #LINKONCE}, and all definitions mean the same. */
  LINKONCE_ODR,
  /** Another definition may replace it. */
  WEAK,
  /** As {@link #WEAK}, and all definitions mean the same. */
  WEAK_ODR,
  /** The arrays of its name are joined. */
  APPENDING,
  /** Only this module sees it. */
  INTERNAL,
  /** As {@link #INTERNAL}, and the object file does not list it. */
  PRIVATE,
  /** It is null if no module defines it. */
  EXTERN_WEAK,
  /** It starts as zero, and is merged with others of its name. */
  COMMON;

  /** Returns whether the linker may choose a definition that means something else. */
  public boolean isInterposable() {
    return this == LINKONCE || this == WEAK || this == EXTERN_WEAK || this == COMMON;
  }
}
