package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import java.util.Optional;

/** A namespace. */
@AttrDef(name = "di_namespace", format = "`<` struct(params) `>`")
public abstract class DiNamespaceAttr implements DiScope {
  /** Its name in the source. */
  public abstract Optional<String> name();

  /** What it is declared in. */
  public abstract Optional<DiScope> scope();

  /** Whether its names are visible around it, as those of an inline namespace are. */
  public abstract boolean exportSymbols();
}
