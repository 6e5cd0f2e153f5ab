package dev.irdl.check;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.lang.annotation.Documented;

/** Accepts the type {@code i32}. */
@Documented
@Eq
public @interface I32 {
  /** The type. */
  Type VALUE = Types.I32;
}
