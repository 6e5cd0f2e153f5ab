package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;

/** A note that the source attaches to a function. */
@AttrDef(name = "di_annotation", format = "`<` struct(params) `>`")
public abstract class DiAnnotationAttr implements DiNode {
  /** The kind of note. */
  public abstract String name();

  /** Its text. */
  public abstract String value();
}
