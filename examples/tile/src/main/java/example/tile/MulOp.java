package example.tile;

import dev.irdl.annotation.OpDef;

/** Multiplies elements. */
@OpDef(name = "mul")
public abstract class MulOp extends ElementwiseOp {}
