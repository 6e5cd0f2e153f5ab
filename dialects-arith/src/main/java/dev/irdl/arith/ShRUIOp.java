package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Pure;

/** Shifts zeros into an integer from the left. An amount of its width or more gives poison. */
@OpDef(name = "shrui", traits = Pure.class)
public abstract class ShRUIOp extends ExactOp {}
