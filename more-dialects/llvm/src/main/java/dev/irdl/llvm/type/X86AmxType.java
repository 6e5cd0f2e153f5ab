package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** A tile register of x86's matrix extension. */
@AttrDef(name = "x86_amx")
public abstract class X86AmxType implements Type {}
