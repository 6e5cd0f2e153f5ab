package example.tile;

import dev.irdl.annotation.OpDef;

/** Adds up each row. */
@OpDef(name = "row_sum")
public abstract class RowSumOp extends RowReductionOp {}
