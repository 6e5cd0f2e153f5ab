package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.llvm.type.VectorOf;
import java.util.List;

/** Reads some lanes of a vector, each from an address of its own. */
@OpDef(
    name = "intr.masked.gather",
    format = "operands attr-dict `:` functional-type(operands, results)")
public abstract class MaskedGatherOp extends Operation {
  /** The address of each lane. */
  @Operand
  @VectorOf(PointerType.class)
  public abstract Value addresses();

  /** Which lanes are accessed. */
  @Operand
  @VectorOf(I1.class)
  public abstract Value mask();

  /** The values of the other lanes, which are otherwise poison. */
  @Operand
  @VectorOf(Any.class)
  public abstract List<Value> passThrough();

  /** The number of bytes that each address is a multiple of. */
  @Property
  public abstract int alignment();

  /** The vector. */
  @Result
  @VectorOf(Any.class)
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    check.require(
        ShapedType.i1SameShape(addresses().getType())
            .equals(ShapedType.i1SameShape(result().getType())),
        "needs an address for each lane of %s",
        result().getType());
  }
}
