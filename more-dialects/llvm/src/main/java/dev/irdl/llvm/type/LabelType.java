package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** The type of a block. */
@AttrDef(name = "label")
public abstract class LabelType implements Type {}
