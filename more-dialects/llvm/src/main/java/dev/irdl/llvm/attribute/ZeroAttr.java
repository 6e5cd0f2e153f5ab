package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** The value whose bits are all zero. */
@AttrDef(name = "zero")
public abstract class ZeroAttr implements Attribute {}
