package example.wide.parts;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Aliased;
import java.util.Optional;

@AttrDef(name = "note", format = "`<` struct(params) `>`")
public abstract class NoteAttr implements Aliased {
  public abstract String text();

  public abstract Optional<Order> order();

  @Parameter(storage = UI64.class, defaultValue = "0")
  public abstract long size();

  @Parameter(defaultValue = "false")
  public abstract boolean isFinal();
}
