package example.tile;

import dev.irdl.annotation.OpDef;

/** Subtracts elements. */
@OpDef(name = "sub")
public abstract class SubOp extends ElementwiseOp {}
