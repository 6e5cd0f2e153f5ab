package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.llvm.type.VectorOf;

/** Writes some lanes of a vector to memory. */
@OpDef(
    name = "intr.masked.store",
    format =
        """
        $value `,` $address `,` $mask attr-dict
        `:` type($value) `,` type($mask) `into` qualified(type($address))
        """)
public abstract class MaskedStoreOp extends Operation {
  /** The vector. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value value();

  /** Where it goes. */
  @Operand
  @Pointer
  public abstract Value address();

  /** Which lanes are accessed. */
  @Operand
  @VectorOf(I1.class)
  public abstract Value mask();

  /** The number of bytes that each address is a multiple of. */
  @Property
  public abstract int alignment();
}
