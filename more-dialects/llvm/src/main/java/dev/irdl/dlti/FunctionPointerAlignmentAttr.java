package dev.irdl.dlti;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** How the addresses of functions are aligned. */
@AttrDef(
    name = "function_pointer_alignment",
    format = "`<` $bits `,` `function_dependent` `=` $followsFunction `>`")
public abstract class FunctionPointerAlignmentAttr implements Attribute {
  /** The alignment. */
  public abstract long bits();

  /** Whether a function's own alignment raises it. */
  public abstract boolean followsFunction();
}
