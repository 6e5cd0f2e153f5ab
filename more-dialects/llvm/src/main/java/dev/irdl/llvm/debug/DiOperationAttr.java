package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.internal.Unsigned64;
import java.util.List;

/** One step of a {@link DiExpressionAttr}. */
@AttrDef(name = "di_expression_elem")
public abstract class DiOperationAttr implements Attribute {
  /** What it does. */
  public abstract DwarfOpcode opcode();

  /** The bits of its arguments. */
  @Parameter(storage = Unsigned64.class, defaultValue = "[]")
  public abstract List<Long> arguments();
}
