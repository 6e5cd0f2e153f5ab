package example.wide.parts;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.Type;
import java.util.List;
import java.util.Optional;

@AttrDef(name = "note", format = "`<` struct(elements(params)) `>`")
public abstract class NoteAttr implements Aliased {
  public abstract String text();

  public abstract Optional<Order> order();

  @Parameter(defaultValue = "[]")
  public abstract List<Type> about();

  @Parameter(storage = UI64.class, defaultValue = "0")
  public abstract long size();

  @Parameter(defaultValue = "false")
  public abstract boolean isFinal();
}
