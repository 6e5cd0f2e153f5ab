package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;

/** The bounds of the factor by which the hardware scales vectors. */
@AttrDef(name = "vscale_range", format = "`<` struct(params) `>`")
public abstract class VScaleRangeAttr implements Attribute {
  /** The least factor. */
  @Parameter(name = "minRange")
  public abstract IntegerAttr min();

  /** The greatest factor, or zero for no bound. */
  @Parameter(name = "maxRange")
  public abstract IntegerAttr max();
}
