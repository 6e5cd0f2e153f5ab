package example.wide.parts;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.IntegerType;

@Eq
public @interface UI64 {
  IntegerType VALUE = IntegerType.of(64, IntegerType.Signedness.UNSIGNED);
}
