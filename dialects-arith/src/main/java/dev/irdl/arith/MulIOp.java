package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.arith.internal.MergedConstant;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.ConstantLike;

/** Multiplies two integers, and keeps the low half of the product. */
@OpDef(name = "muli", traits = Commutative.class)
public abstract class MulIOp extends OverflowingOp implements NamesResults {
  /** Names a multiple of {@code vector.vscale} after its factor, as in {@code %c4_vscale}. */
  @Override
  public String resultName(int index) {
    Value factor = isVectorScale(lhs()) ? rhs() : isVectorScale(rhs()) ? lhs() : null;
    return factor != null && ConstantLike.valueOf(factor) instanceof IntegerAttr number
        ? "c" + number.longValue() + "_vscale"
        : "";
  }

  private static boolean isVectorScale(Value value) {
    Operation op = value.getType() instanceof IndexType ? value.getDefiningOp() : null;
    return op != null && op.getName().equals("vector.vscale");
  }

  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.times(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isOne();
  }

  @Override
  boolean isAbsorbing(Scalar rhs) {
    return rhs.isZero();
  }

  /** {@code (a * 2) * 3} is {@code a * 6}. */
  @Canonicalize
  boolean mergeConstants(Rewriter rewriter) {
    if (!(Producers.of(lhs()) instanceof MulIOp inner)) {
      return false;
    }
    Scalar first = Scalar.from(ConstantLike.valueOf(inner.rhs()));
    Scalar second = Scalar.from(ConstantLike.valueOf(rhs()));
    if (first == null || second == null) {
      return false;
    }
    MergedConstant factor =
        new MergedConstant(
            inner, this, signedness -> signedness.read(first).multiply(signedness.read(second)));
    var product = Arith.muliBuilder(inner.lhs(), factor.insert(rewriter));
    rewriter.replace(this, product.overflowFlags(factor.flags()).insert(rewriter));
    return true;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.times(rhs);
  }
}
