package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Rewriter;

/** A conversion of an integer to a wider one. */
abstract class IntegerExtensionOp extends CastOp implements HasIntegerRanges {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() > 0, "wider than", check);
  }

  abstract Signedness signedness();

  /** Returns whether another op widens the same type in the same way. */
  final boolean isLike(IntegerExtensionOp other) {
    return signedness() == other.signedness() && in().getType().equals(other.in().getType());
  }

  /** Inserts an op that widens another value in the same way. */
  final Value extend(IrBuilder builder, Value value, Type type) {
    return signedness() == Signedness.SIGNED
        ? Arith.extsi(builder, value, type)
        : Arith.extui(builder, value, type);
  }

  @Override
  Scalar convert(Scalar in, Type element) {
    return signedness().resize(in, element);
  }

  /**
   * Merges two extensions. {@code extsi(extui(x))} is {@code extui(x)}, as its sign bit is zero.
   */
  @Canonicalize
  boolean extendOnce(Rewriter rewriter) {
    if (!(Producers.of(in()) instanceof IntegerExtensionOp source)) {
      return false;
    }
    if (source.signedness() == signedness()) {
      return convertInstead(source.in(), rewriter);
    }
    if (source.signedness() == Signedness.UNSIGNED) {
      rewriter.replace(this, Arith.extui(rewriter, source.in(), out().getType()));
      return true;
    }
    return false;
  }

  @Override
  public IntegerRange rangeOf(Value result, Ranges ranges) {
    return resized(ranges.of(in()), signedness());
  }
}
