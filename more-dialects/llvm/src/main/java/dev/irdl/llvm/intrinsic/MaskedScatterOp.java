package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.llvm.type.VectorOf;

/** Writes some lanes of a vector, each to an address of its own. */
@OpDef(
    name = "intr.masked.scatter",
    format =
        """
        $value `,` $addresses `,` $mask attr-dict
        `:` type($value) `,` type($mask) `into` type($addresses)
        """)
public abstract class MaskedScatterOp extends Operation {
  /** The vector. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value value();

  /** The address of each lane. */
  @Operand
  @VectorOf(PointerType.class)
  public abstract Value addresses();

  /** Which lanes are accessed. */
  @Operand
  @VectorOf(I1.class)
  public abstract Value mask();

  /** The number of bytes that each address is a multiple of. */
  @Property
  public abstract int alignment();

  @Override
  protected void verify(Verification check) {
    check.require(
        ShapedType.i1SameShape(addresses().getType())
            .equals(ShapedType.i1SameShape(value().getType())),
        "needs an address for each lane of %s",
        value().getType());
  }
}
