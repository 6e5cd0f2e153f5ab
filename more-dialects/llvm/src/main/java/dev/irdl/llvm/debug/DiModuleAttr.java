package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;

/** A module of the source language. */
@AttrDef(name = "di_module", format = "`<` struct(params) `>`")
public abstract class DiModuleAttr implements DiScope {
  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** What it is declared in. */
  public abstract Optional<DiScope> scope();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The macros that it was compiled with. */
  public abstract Optional<String> configMacros();

  /** Where its map lies. */
  public abstract Optional<String> includePath();

  /** The file of its API notes. */
  @Parameter(name = "apinotes")
  public abstract Optional<String> apiNotes();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();

  /** Whether it is defined elsewhere. */
  @Parameter(defaultValue = "false")
  public abstract boolean isDecl();
}
