package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** What may be done to some memory. */
@EnumDef
public enum ModRef {
  /** Nothing. */
  NONE,
  /** It may be read. */
  READ,
  /** It may be written. */
  WRITE,
  /** Both. */
  @Case(name = "readwrite")
  READ_WRITE
}
