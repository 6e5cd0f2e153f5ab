package example.notation;

import dev.irdl.annotation.EnumDef;

/** An attribute with no angle brackets. One of its cases is spelt like a type. */
// snippet: bare
@EnumDef(name = "predicate", format = "$value")
public enum Predicate {
  EQ,
  SLT,
  NONE
}
// end snippet
