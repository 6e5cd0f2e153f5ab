package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;

/** Accepts what all of its operands accept. */
@OpDef(name = "all_of")
public abstract class AllOfOp extends CombinatorOp {}
