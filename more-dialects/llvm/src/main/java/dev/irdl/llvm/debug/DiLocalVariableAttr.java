package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;
import java.util.Set;

/** A local variable or a parameter. */
@AttrDef(name = "di_local_variable", format = "`<` struct(params) `>`")
public abstract class DiLocalVariableAttr implements DiVariable {
  /** What it is declared in. */
  public abstract DiScope scope();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();

  /** The place of a parameter, counted from one, or else zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long arg();

  /** The alignment that the source asks for, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long alignInBits();

  /** Its type. */
  public abstract Optional<DiType> type();

  /** What is true of it. */
  public abstract Set<DiFlag> flags();
}
