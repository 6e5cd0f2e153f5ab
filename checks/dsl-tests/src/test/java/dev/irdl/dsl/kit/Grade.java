package dev.irdl.dsl.kit;

import dev.irdl.annotation.EnumDef;

/** An attribute with no angle brackets, whose cases are spelt like a literal and like a type. */
@EnumDef(name = "grade", format = "$value")
public enum Grade {
  A,
  INDEX
}
