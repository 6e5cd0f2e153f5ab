package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;

/** Gives a vector with other values in consecutive lanes. */
@OpDef(
    name = "intr.vector.insert",
    traits = Pure.class,
    format = "$part `,` $vector `[` $pos `]` attr-dict `:` type($part) `into` type($result)")
public abstract class VectorInsertOp extends Operation {
  @Var
  @VectorOf(Any.class)
  @interface T {}

  /** The whole. */
  @Operand
  @T
  public abstract Value vector();

  /** The new values. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value part();

  /** The first lane of the part. */
  @Property(name = "pos")
  public abstract long position();

  /** The changed whole. */
  @Result
  @T
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    check.require(
        ((VectorType) vector().getType()).isScalable()
            || !((VectorType) part().getType()).isScalable(),
        "cannot have a scalable part of a fixed vector");
  }
}
