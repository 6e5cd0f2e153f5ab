package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Pure;

/**
 * Shifts an integer to the right and keeps its sign. An amount of its width or more gives poison.
 */
@OpDef(name = "shrsi", traits = Pure.class)
public abstract class ShRSIOp extends ExactOp {}
