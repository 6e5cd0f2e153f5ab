package example.vec;

import dev.irdl.annotation.EnumDef;

/** What becomes of a sum that is too large. */
@EnumDef
public enum Overflow {
  WRAP,
  SATURATE
}
