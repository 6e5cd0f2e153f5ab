package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;

/** The type that an OpenCL kernel mostly computes with. */
@AttrDef(name = "vec_type_hint", format = "`<` struct(params) `>`")
public abstract class VecTypeHintAttr implements Attribute {
  /** The type. */
  public abstract Type hint();

  /** Whether its integers are signed. */
  @Parameter(name = "is_signed", defaultValue = "false")
  public abstract boolean isSigned();
}
