package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;

/** A source file. */
@AttrDef(name = "di_file", format = "`<` $name `in` $directory `>`")
public abstract class DiFileAttr implements DiScope {
  /** Its path. */
  public abstract String name();

  /** The directory that a relative path starts at. */
  public abstract String directory();
}
