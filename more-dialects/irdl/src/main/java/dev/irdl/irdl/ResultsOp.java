package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;

/** Lists the results of an op. */
@OpDef(name = "results")
public abstract class ResultsOp extends ValueListOp {}
