package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Arithmetic on two integers, or on two vectors of them lane by lane. */
@OpBase
public abstract class IntegerBinaryOp extends BinaryOp implements Foldable {
  @Var
  @IntegerLike
  @interface T {}

  /** Returns a number whose low bits are the result, or null if that is poison or undefined. */
  abstract @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs);

  /** Where a flag would make the result poison, the wrapped number is as good as any other. */
  @Override
  public Fold fold() {
    BigInteger number =
        ConstantLike.valueOf(lhs()) instanceof IntegerAttr a
                && ConstantLike.valueOf(rhs()) instanceof IntegerAttr b
            ? compute(a, b)
            : null;
    return number == null ? Fold.none() : Fold.to(IntegerAttr.wrapping(number, result().getType()));
  }

  static boolean isShift(IntegerAttr amount) {
    return amount.unsignedValue().compareTo(BigInteger.valueOf(amount.width())) < 0;
  }
}
