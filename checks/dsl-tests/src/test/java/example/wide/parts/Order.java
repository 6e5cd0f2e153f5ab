package example.wide.parts;

import dev.irdl.annotation.EnumDef;

@EnumDef(verbatim = true, quoted = true)
public enum Order {
  Up,
  Down
}
