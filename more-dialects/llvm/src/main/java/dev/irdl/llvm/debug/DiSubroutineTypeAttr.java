package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import java.util.List;
import java.util.Optional;

/** The type of a function. */
@AttrDef(name = "di_subroutine_type", format = "`<` struct(elements(params)) `>`")
public abstract class DiSubroutineTypeAttr implements DiType {
  /** How it is called. */
  public abstract Optional<DwarfConvention> callingConvention();

  /** The type of the result, and then those of the parameters. */
  @Parameter(defaultValue = "[]")
  public abstract List<DiType> types();
}
