package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.Index;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Match;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;

/** Splits an index into digits, as the position in a row-major buffer splits into indices. */
@OpDef(
    name = "delinearize_index",
    format =
        "$linearIndex `into` custom<Basis>($dynamicBasis, $static_basis) attr-dict `:` type($indices)")
public abstract class DelinearizeIndexOp extends BasisOp implements PartialSyntax {
  /** What is split. */
  @Operand
  @Index
  public abstract Value linearIndex();

  /** The sizes that are not constant. They must be positive when the op runs. */
  @Operand
  @Index
  public abstract List<Value> dynamicBasis();

  /** The digits. Only the first can be negative, or exceed its size. */
  @Result
  @Index
  public abstract List<Value> indices();

  /** Splits an index into one digit for each size. */
  @Factory
  static List<Value> delinearizeIndex(IrBuilder builder, Value linearIndex, IndexList basis) {
    return Affine.delinearizeIndex(
            builder, basis.constants(), linearIndex, basis.values(), basis.size())
        .indices();
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    for (long size : staticBasis()) {
      check.require(
          size > 0 || size == ShapedType.DYNAMIC, "needs positive sizes, but has %s", size);
    }
  }

  @Override
  public boolean fitsSyntax() {
    return getResultCount() > 0;
  }

  @Override
  public boolean isSpeculatable() {
    // The op divides by the products of the sizes.
    BigInteger product = BigInteger.ONE;
    for (IndexList.Entry size : innerBasis()) {
      product = product.multiply(BigInteger.valueOf(size.known()));
      if (product.signum() <= 0 || product.bitLength() >= Long.SIZE) {
        return false;
      }
    }
    return true;
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    List<IndexList.Entry> sizes = innerBasis();
    int digit = ((OpResult) defined).getIndex();
    IntegerRange rest = ranges.of(linearIndex());
    for (IndexList.Entry size : sizes.subList(digit, sizes.size())) {
      rest = rest.floorDivideSigned(rangeOf(size, ranges));
    }
    return digit == 0 ? rest : Evaluation.remainder(rest, rangeOf(sizes.get(digit - 1), ranges));
  }

  @Override
  public Fold fold() {
    if (getResultCount() == 1) {
      return Fold.to(linearIndex());
    }
    OptionalLong whole = Match.integer(linearIndex());
    if (whole.isEmpty() || getResultCount() == 0 || !isSpeculatable()) {
      return Fold.none();
    }
    List<IndexList.Entry> sizes = innerBasis();
    Deque<Long> digits = new ArrayDeque<>();
    long rest = whole.getAsLong();
    for (int i = sizes.size() - 1; i >= 0; i--) {
      digits.push(Math.floorMod(rest, sizes.get(i).known()));
      rest = Math.floorDiv(rest, sizes.get(i).known());
    }
    digits.push(rest);
    return Fold.toAll(
        digits.stream()
            .map(digit -> new Fold.Constant(IntegerAttr.of(digit, Types.INDEX)))
            .toList());
  }
}
