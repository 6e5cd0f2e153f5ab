package dev.irdl.dsl.kit;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** An enum that is stored as a narrow integer. */
@EnumDef(width = 8)
public enum Colour {
  RED,
  @Case(name = "sea-green", value = 200)
  GREEN,
  @Case(name = "return")
  BLUE
}
