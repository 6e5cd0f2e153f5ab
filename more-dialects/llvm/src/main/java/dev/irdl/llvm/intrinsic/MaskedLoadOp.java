package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.llvm.type.VectorOf;
import java.util.Optional;

/** Reads some lanes of a vector from memory. */
@OpDef(
    name = "intr.masked.load",
    format = "operands attr-dict `:` functional-type(operands, results)")
public abstract class MaskedLoadOp extends Operation {
  /** Where the vector lies. */
  @Operand
  @Pointer
  public abstract Value address();

  /** Which lanes are accessed. */
  @Operand
  @VectorOf(I1.class)
  public abstract Value mask();

  /** The values of the other lanes, which are otherwise poison. */
  @Operand
  @VectorOf(Any.class)
  public abstract Optional<Value> passThrough();

  /** The number of bytes that each address is a multiple of. */
  @Property
  public abstract int alignment();

  /** Whether the memory need not stay in the cache. */
  @Property(name = "nontemporal")
  public abstract boolean isNontemporal();

  /** The vector. */
  @Result
  @VectorOf(Any.class)
  public abstract Value result();
}
