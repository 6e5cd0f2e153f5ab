package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;

/** A global variable. */
@AttrDef(name = "di_global_variable", format = "`<` struct(params) `>`")
public abstract class DiGlobalVariableAttr implements DiVariable {
  /** What it is declared in. */
  public abstract Optional<DiScope> scope();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The name of its symbol. */
  public abstract Optional<String> linkageName();

  /** The file that declares it. */
  public abstract DiFileAttr file();

  /** The line that declares it. */
  @Parameter(storage = Unsigned32.class)
  public abstract long line();

  /** Its type. */
  public abstract DiType type();

  /** Whether other units cannot name it. */
  @Parameter(defaultValue = "false")
  public abstract boolean isLocalToUnit();

  /** Whether this unit defines it. */
  @Parameter(defaultValue = "false")
  public abstract boolean isDefined();

  /** The alignment that the source asks for, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long alignInBits();
}
