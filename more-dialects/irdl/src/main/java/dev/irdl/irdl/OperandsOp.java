package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;

/** Lists the operands of an op. */
@OpDef(name = "operands")
public abstract class OperandsOp extends ValueListOp {}
