package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.math.BigInteger;
import java.util.function.Function;

/** Converts a value to another type, or a vector lane by lane. */
@OpBase(traits = Pure.class, format = "$value attr-dict `:` type($value) `to` type($result)")
public abstract class CastOp extends Operation {
  @Var
  @interface From {}

  @Var
  @interface To {}

  /** What is converted. */
  @Operand
  @From
  public abstract Value value();

  /** The converted value. */
  @Result
  @To
  public abstract Value result();

  Fold foldInteger(Function<IntegerAttr, BigInteger> reading) {
    return ConstantLike.valueOf(value()) instanceof IntegerAttr known
            && result().getType() instanceof IntegerType type
        ? Fold.to(IntegerAttr.wrapping(reading.apply(known), type))
        : Fold.none();
  }
}
