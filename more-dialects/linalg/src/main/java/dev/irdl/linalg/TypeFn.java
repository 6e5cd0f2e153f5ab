package dev.irdl.linalg;

import dev.irdl.annotation.EnumDef;

/** How integers are read when they are converted to another type. */
@EnumDef(name = "type_fn")
public enum TypeFn {
  /** As signed. */
  CAST_SIGNED,
  /** As unsigned. */
  CAST_UNSIGNED
}
