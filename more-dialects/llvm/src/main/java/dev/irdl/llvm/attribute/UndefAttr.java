package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** A value that may be any, and another at each use. */
@AttrDef(name = "undef")
public abstract class UndefAttr implements Attribute {}
