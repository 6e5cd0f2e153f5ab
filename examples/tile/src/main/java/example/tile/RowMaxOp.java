package example.tile;

import dev.irdl.annotation.OpDef;

/** Finds the greatest element of each row. */
@OpDef(name = "row_max")
public abstract class RowMaxOp extends RowReductionOp {}
