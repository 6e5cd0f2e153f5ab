package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.Optional;

/** A part of a scope that lies in another file, or is one of several paths through a line. */
@AttrDef(name = "di_lexical_block_file", format = "`<` struct(params) `>`")
public abstract class DiLexicalBlockFileAttr implements DiLocalScope {
  /** What it is declared in. */
  public abstract DiScope scope();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The number of that path. */
  @Parameter(storage = Unsigned32.class)
  public abstract long discriminator();
}
