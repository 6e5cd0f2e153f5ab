package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;

/** Gives consecutive lanes of a vector. */
@OpDef(
    name = "intr.vector.extract",
    traits = Pure.class,
    format = "$vector `[` $pos `]` attr-dict `:` type($result) `from` type($vector)")
public abstract class VectorExtractOp extends Operation {
  /** The whole. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value vector();

  /** The first lane of the part. */
  @Property(name = "pos")
  public abstract long position();

  /** The part. */
  @Result
  @VectorOf(Any.class)
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    check.require(
        ((VectorType) vector().getType()).isScalable()
            || !((VectorType) result().getType()).isScalable(),
        "cannot have a scalable part of a fixed vector");
  }
}
