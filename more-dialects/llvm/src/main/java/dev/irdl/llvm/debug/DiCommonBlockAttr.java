package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;

/** A common block of Fortran. */
@AttrDef(name = "di_common_block", format = "`<` struct(params) `>`")
public abstract class DiCommonBlockAttr implements DiScope {
  /** What it is declared in. */
  public abstract DiScope scope();

  /** The variable that stands for it. */
  public abstract Optional<DiGlobalVariableAttr> decl();

  /** Its name in the source. */
  public abstract String name();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();
}
