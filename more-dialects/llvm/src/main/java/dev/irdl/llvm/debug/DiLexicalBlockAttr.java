package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;

/** A block of statements. */
@AttrDef(name = "di_lexical_block", format = "`<` struct(params) `>`")
public abstract class DiLexicalBlockAttr implements DiLocalScope {
  /** What it is declared in. */
  public abstract DiScope scope();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();

  /** The column where it starts, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long column();
}
