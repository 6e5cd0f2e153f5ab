package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the dot product of two vectors to an output of rank 0. */
@OpDef(name = "dot")
@Formula("out[] += a[k] * b[k]")
public abstract class DotOp extends ContractionOp {}
