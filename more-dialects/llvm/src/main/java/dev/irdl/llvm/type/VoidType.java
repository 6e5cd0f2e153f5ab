package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** What a function without a result returns. */
@AttrDef(name = "void")
public abstract class VoidType implements Type {}
