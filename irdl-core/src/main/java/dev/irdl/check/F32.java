package dev.irdl.check;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.lang.annotation.Documented;

/** Accepts the type {@code f32}. */
@Documented
@Eq
public @interface F32 {
  /** The type. */
  Type VALUE = Types.F32;
}
