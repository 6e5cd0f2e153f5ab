package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.builtin.VectorElement;

/** PowerPC's float of 128 bits, which is a pair of doubles. */
@AttrDef(name = "ppc_fp128")
public abstract class PpcFp128Type implements VectorElement {}
