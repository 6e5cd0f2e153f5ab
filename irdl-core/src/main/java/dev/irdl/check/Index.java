package dev.irdl.check;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.lang.annotation.Documented;

/** Accepts the type {@code index}. */
@Documented
@Eq
public @interface Index {
  /** The type. */
  Type VALUE = Types.INDEX;
}
