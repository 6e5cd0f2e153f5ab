package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;

/** The absence of a type, such as the result of a function that has none. */
@AttrDef(name = "di_null_type")
public abstract class DiNullTypeAttr implements DiType {}
