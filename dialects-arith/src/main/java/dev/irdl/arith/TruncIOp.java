package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.arith.internal.OverflowFlags;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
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
import java.util.Set;

/** Narrows an integer to its low bits. */
@OpDef(
    name = "trunci",
    format = "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncIOp extends CastOp implements HasIntegerRanges {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  /** Promises that the value stays the same when read as signed, or as unsigned. */
  @Property
  public abstract Set<OverflowFlag> overflowFlags();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() < 0, "narrower than", check);
  }

  /** Changes the promises that the value stays the same. */
  public abstract void setOverflowFlags(Set<OverflowFlag> flags);

  @Override
  Scalar convert(Scalar in, Type element) {
    return in.withType(element);
  }

  @Override
  boolean seesThrough(CastOp source) {
    return source instanceof IntegerExtensionOp;
  }

  /** Replaces an extension and this truncation with just one of the two. */
  @Canonicalize
  boolean skipExtension(Rewriter rewriter) {
    if (!(Producers.of(in()) instanceof IntegerExtensionOp source)) {
      return false;
    }
    int change = source.growth() + growth();
    if (change > 0) {
      rewriter.replace(this, source.extend(rewriter, source.in(), out().getType()));
      return true;
    }
    return change < 0 && convertInstead(source.in(), rewriter);
  }

  /** Merges two truncations, and keeps the overflow flags that both have. */
  @Canonicalize
  boolean truncateOnce(Rewriter rewriter) {
    if (!(Producers.of(in()) instanceof TruncIOp source)) {
      return false;
    }
    rewriter.modify(
        this,
        () -> setOverflowFlags(OverflowFlags.common(overflowFlags(), source.overflowFlags())));
    return convertInstead(source.in(), rewriter);
  }

  /** Turns {@code shrsi} into {@code shrui} if this op cuts off all the bits that it shifts in. */
  @Canonicalize
  boolean ignoreShiftedSign(Rewriter rewriter) {
    if (!(Producers.of(in()) instanceof ShRSIOp shift
        && Scalar.matches(
            shift.rhs(), amount -> amount.isShiftAmount() && amount.longValue() == -growth()))) {
      return false;
    }
    Value shifted =
        Arith.shruiBuilder(shift.lhs(), shift.rhs()).exact(shift.exact()).insert(rewriter).result();
    rewriter.modify(
        this,
        () -> setOverflowFlags(OverflowFlags.common(overflowFlags(), Set.of(OverflowFlag.NUW))));
    return convertInstead(shifted, rewriter);
  }

  @Override
  public IntegerRange rangeOf(Value result, Ranges ranges) {
    return resized(ranges.of(in()), Signedness.UNSIGNED);
  }
}
