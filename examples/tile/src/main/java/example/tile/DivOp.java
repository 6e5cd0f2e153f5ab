package example.tile;

import dev.irdl.annotation.OpDef;

/** Divides elements. */
@OpDef(name = "div")
public abstract class DivOp extends ElementwiseOp {}
