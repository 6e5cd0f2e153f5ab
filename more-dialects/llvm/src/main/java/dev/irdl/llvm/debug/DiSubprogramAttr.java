package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A function of the source. */
@AttrDef(name = "di_subprogram", format = "`<` struct(elements(params)) `>`")
public abstract class DiSubprogramAttr implements DiLocalScope {
  /** What identifies it, if its parts refer back to it. */
  public abstract Optional<DistinctAttr> recId();

  /** Whether this is only such a reference, to the entry with the same {@code recId} around it. */
  @Parameter(defaultValue = "false")
  public abstract boolean isRecSelf();

  /** What tells a definition from all others. */
  public abstract Optional<DistinctAttr> id();

  /** The unit that defines it. */
  public abstract Optional<DiCompileUnitAttr> compileUnit();

  /** What it is declared in. */
  public abstract Optional<DiScope> scope();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The name of its symbol. */
  public abstract Optional<String> linkageName();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();

  /** The line where its body starts, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long scopeLine();

  /** What is true of it. */
  public abstract Set<SubprogramFlag> subprogramFlags();

  /** Its type. */
  public abstract Optional<DiSubroutineTypeAttr> type();

  /** The entries in it that stay even if their code is optimized away. */
  @Parameter(defaultValue = "[]")
  public abstract List<DiNode> retainedNodes();

  /** Its annotations. */
  @Parameter(defaultValue = "[]")
  public abstract List<DiNode> annotations();
}
