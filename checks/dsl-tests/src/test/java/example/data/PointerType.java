package example.data;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Type;

/** The address of a value, in some number of bytes. */
@AttrDef(name = "pointer", format = "`<` $pointee (`,` $bytes^)? `>`")
public abstract class PointerType implements Type {
  public abstract Type pointee();

  @Parameter(defaultValue = "8")
  public abstract long bytes();
}
