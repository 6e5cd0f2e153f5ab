package dev.irdl.irdl;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** The type of a constraint on an attribute or a type. */
@AttrDef(name = "attribute")
public abstract class AttributeHandleType implements Type {}
