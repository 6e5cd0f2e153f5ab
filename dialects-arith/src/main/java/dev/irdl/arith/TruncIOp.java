package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.Set;

/** Narrows an integer to its low bits. */
@OpDef(
    name = "trunci",
    format = "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncIOp extends CastOp {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  /** The readings under which the value stays the same. */
  @Property
  public abstract Set<OverflowFlag> overflowFlags();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() < 0, "narrower than", check);
  }

  /** Changes the readings under which the value stays the same. */
  public abstract void setOverflowFlags(Set<OverflowFlag> flags);

  @Override
  Scalar convert(Scalar in, Type element) {
    return in.as(element);
  }

  @Override
  boolean seesThrough(CastOp source) {
    return source instanceof IntegerExtensionOp;
  }

  /** Goes straight from what was widened to the final width. */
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

  /** Narrows in one step, which can promise only what both steps did. */
  @Canonicalize
  boolean truncateOnce(Rewriter rewriter) {
    if (!(Producers.of(in()) instanceof TruncIOp source)) {
      return false;
    }
    rewriter.modify(
        this, () -> setOverflowFlags(OverflowFlag.common(overflowFlags(), source.overflowFlags())));
    return convertInstead(source.in(), rewriter);
  }

  /** Shifts in zeros where the bits that are shifted in are all cut off again. */
  @Canonicalize
  boolean ignoreShiftedSign(Rewriter rewriter) {
    if (!(Producers.of(in()) instanceof ShRSIOp shift
        && Scalar.is(shift.rhs(), amount -> amount.isShiftAmount() && amount.low() == -growth()))) {
      return false;
    }
    Value shifted =
        Arith.shruiBuilder(shift.lhs(), shift.rhs()).exact(shift.exact()).insert(rewriter).result();
    rewriter.modify(
        this,
        () -> setOverflowFlags(OverflowFlag.common(overflowFlags(), Set.of(OverflowFlag.NUW))));
    return convertInstead(shifted, rewriter);
  }
}
