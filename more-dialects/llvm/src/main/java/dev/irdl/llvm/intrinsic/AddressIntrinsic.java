package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** An intrinsic that acts on what lies at an address. */
@OpBase(format = "$address attr-dict `:` qualified(type($address))")
public abstract class AddressIntrinsic extends Operation {
  /** The address. */
  @Operand
  @Pointer
  public abstract Value address();
}
