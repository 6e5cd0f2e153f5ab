package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;
import java.util.Optional;

/** Ties a variable of the source to a global. */
@AttrDef(name = "di_global_variable_expression", format = "`<` struct(params) `>`")
public abstract class DiGlobalVariableExpressionAttr implements Aliased {
  /** The variable. */
  @Parameter(name = "var")
  public abstract DiGlobalVariableAttr variable();

  /** How it is found from the global's address. */
  @Parameter(name = "expr")
  public abstract Optional<DiExpressionAttr> expression();
}
