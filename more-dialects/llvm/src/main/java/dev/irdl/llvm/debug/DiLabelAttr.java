package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;

/** A label. */
@AttrDef(name = "di_label", format = "`<` struct(params) `>`")
public abstract class DiLabelAttr implements DiNode, Aliased {
  /** What it is declared in. */
  public abstract DiScope scope();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();
}
