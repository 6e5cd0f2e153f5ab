package example.tile;

import dev.irdl.annotation.OpDef;

/** Adds elements. */
@OpDef(name = "add")
public abstract class AddOp extends ElementwiseOp {}
