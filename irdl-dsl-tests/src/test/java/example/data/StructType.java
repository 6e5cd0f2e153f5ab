package example.data;
import java.util.List;
import java.util.Optional;
import dev.irdl.attribute.Recursive;
import dev.irdl.attribute.Type;

import dev.irdl.annotation.AttrDef;

/** Fields under a name, by which they may refer to the struct itself. */
@AttrDef(name = "struct", format = "`<` $name (`(` $fields^ `)`)? `>`")
public abstract class StructType implements Type, Recursive {
  public abstract String name();

  public abstract Optional<List<Type>> fields();
}
