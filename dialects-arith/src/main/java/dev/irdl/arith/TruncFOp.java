package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.rewrite.Rewriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rounds a float to a narrower format. */
@OpDef(
    name = "truncf",
    format =
        "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncFOp extends FloatCastOp {
  /** How to round. By default it is to nearest even. */
  @Property(name = "roundingmode")
  public abstract Optional<Rounding> rounding();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() < 0, "narrower than", check);
  }

  @Override
  @Nullable Scalar convert(Scalar in, Type element) {
    return convertExactly(in, element);
  }

  @Override
  boolean seesThrough(CastOp source) {
    return source instanceof ExtFOp extension && extension.isExact();
  }

  /** {@code truncf(extf(x))} is {@code truncf(x)}, if {@code x} is wider than the result. */
  @Canonicalize
  boolean skipExtension(Rewriter rewriter) {
    return Producers.of(in()) instanceof ExtFOp source
        && source.growth() + growth() < 0
        && source.isExact()
        && convertInstead(source.in(), rewriter);
  }

  /** Converts an integer straight to the result, unless that would round once instead of twice. */
  @Canonicalize
  boolean convertIntegerDirectly(Rewriter rewriter) {
    if (rounding().isPresent()
        || !(Producers.of(in()) instanceof IntegerToFloatOp source && source.isExact())) {
      return false;
    }
    Type type = out().getType();
    rewriter.replace(
        this,
        source instanceof SIToFPOp
            ? Arith.sitofp(rewriter, source.in(), type)
            : Arith.uitofp(rewriter, source.in(), type));
    return true;
  }
}
