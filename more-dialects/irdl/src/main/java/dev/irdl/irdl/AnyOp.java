package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;

/** Accepts every type and attribute. */
@OpDef(name = "any", format = "attr-dict")
public abstract class AnyOp extends ConstraintOp {}
