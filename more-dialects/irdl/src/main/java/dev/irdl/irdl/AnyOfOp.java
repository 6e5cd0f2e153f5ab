package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;

/** Accepts what one of its operands accepts. */
@OpDef(name = "any_of")
public abstract class AnyOfOp extends CombinatorOp {}
