package dev.irdl.dsl.kit;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Flags that are an attribute of their own. */
@EnumDef(name = "access", flags = true, width = 32, all = "any")
public enum Access {
  READ,
  WRITE,
  @Case(value = 1L << 31)
  RUN
}
