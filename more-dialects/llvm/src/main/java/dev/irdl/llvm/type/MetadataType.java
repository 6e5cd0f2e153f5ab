package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** The type of metadata that an intrinsic takes as an operand. */
@AttrDef(name = "metadata")
public abstract class MetadataType implements Type {}
