package dev.irdl.check;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.lang.annotation.Documented;

/** Accepts the type {@code i1}. */
@Documented
@Eq
public @interface I1 {
  /** The type. */
  Type VALUE = Types.I1;
}
