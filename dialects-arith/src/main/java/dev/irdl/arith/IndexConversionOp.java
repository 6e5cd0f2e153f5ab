package dev.irdl.arith;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.UnrankedMemRefType;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Rewriter;

/** A conversion from an index to an integer, or back. It also applies to memrefs. */
abstract class IndexConversionOp extends CastOp implements HasIntegerRanges {
  @ElementsOf(IntegerOrIndex.class)
  @interface Shaped {}

  @Var
  @AnyOf({IntegerOrIndex.class, Shaped.class})
  @Not(UnrankedMemRefType.class)
  @interface From {}

  @Var
  @AnyOf({IntegerOrIndex.class, Shaped.class})
  @Not(UnrankedMemRefType.class)
  @interface To {}

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    if (holdsIndices(in()) == holdsIndices(out())) {
      throw check.error(
          "needs an index on exactly one side, but turns %s into %s",
          in().getType(), out().getType());
    }
  }

  private static boolean holdsIndices(Value value) {
    return ShapedType.elementTypeOrSelf(value.getType()) instanceof IndexType;
  }

  abstract Signedness signedness();

  @Override
  Scalar convert(Scalar in, Type element) {
    return signedness().resize(in, element);
  }

  @Override
  boolean seesThrough(CastOp source) {
    return source instanceof IndexConversionOp inverse
        && inverse.signedness() == signedness()
        && source.growth() >= 0;
  }

  /** Skips an extension of the operand that has the same signedness as this op. */
  @Canonicalize
  boolean skipExtension(Rewriter rewriter) {
    return Producers.of(in()) instanceof IntegerExtensionOp source
        && source.signedness() == signedness()
        && convertInstead(source.in(), rewriter);
  }

  @Override
  public IntegerRange rangeOf(Value result, Ranges ranges) {
    return resized(ranges.of(in()), signedness());
  }
}
