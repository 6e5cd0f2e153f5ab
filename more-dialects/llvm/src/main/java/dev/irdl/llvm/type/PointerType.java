package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.builtin.VectorElement;
import dev.irdl.llvm.internal.Unsigned32;

/**
 * The address of anything in memory: {@code !llvm.ptr}, or {@code !llvm.ptr<3>} in another address
 * space.
 */
@AttrDef(name = "ptr", format = "(`<` $addressSpace^ `>`)?")
public abstract class PointerType implements VectorElement {
  /** The address space, whose meaning is the target's. Ordinary memory is 0. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long addressSpace();
}
