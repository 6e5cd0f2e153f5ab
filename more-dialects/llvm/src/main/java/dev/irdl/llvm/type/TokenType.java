package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** A value that ties intrinsics together, and cannot be stored or selected. */
@AttrDef(name = "token")
public abstract class TokenType implements Type {}
