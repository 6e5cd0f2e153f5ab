package example.wide.parts;

import dev.irdl.annotation.EnumDef;

@EnumDef(name = "wrap", flags = true, width = 32)
public enum Wrap {
  NSW,
  NUW
}
