package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import java.util.List;

/** The libraries that the linker must add. */
@AttrDef(name = "dependent_libraries", format = "`<` $names `>`")
public abstract class DependentLibrariesAttr implements Attribute {
  /** Their names. */
  @Parameter(defaultValue = "[]")
  public abstract List<String> names();
}
