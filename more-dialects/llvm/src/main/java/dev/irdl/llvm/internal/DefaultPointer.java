package dev.irdl.llvm.internal;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;
import dev.irdl.llvm.Llvm;

/** Accepts the pointer of address space 0. */
@Eq
public @interface DefaultPointer {
  /** The type. */
  Type VALUE = Llvm.pointerType();
}
