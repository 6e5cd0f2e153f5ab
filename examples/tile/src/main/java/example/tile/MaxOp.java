package example.tile;

import dev.irdl.annotation.OpDef;

/** Takes the greater of each pair of elements. */
@OpDef(name = "max")
public abstract class MaxOp extends ElementwiseOp {}
