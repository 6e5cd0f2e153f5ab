package example.data;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Recursive;
import dev.irdl.attribute.Type;
import java.util.List;
import java.util.Optional;

/** Fields under a name, by which they may refer to the struct itself. */
@AttrDef(name = "struct", format = "`<` $name (`(` $fields^ `)`)? `>`")
public abstract class StructType implements Type, Recursive {
  public abstract String name();

  public abstract Optional<List<Type>> fields();
}
