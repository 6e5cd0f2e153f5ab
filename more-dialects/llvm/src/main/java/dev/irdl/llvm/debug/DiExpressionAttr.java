package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import java.util.List;

/** A program for DWARF's stack machine, which finds a variable from a value or an address. */
@AttrDef(name = "di_expression", format = "`<` (`[` custom<Operations>($operations)^ `]`)? `>`")
public abstract class DiExpressionAttr implements Attribute {
  /** The steps. With none, the variable is that value or lies at that address. */
  @Parameter(defaultValue = "[]")
  public abstract List<DiOperationAttr> operations();
}
