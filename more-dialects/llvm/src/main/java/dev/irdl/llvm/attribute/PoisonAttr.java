package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** A value that spoils whatever is computed from it. */
@AttrDef(name = "poison")
public abstract class PoisonAttr implements Attribute {}
