package dev.irdl.arith;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.UnrankedMemRefType;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.SignlessInteger;
import dev.irdl.rewrite.Rewriter;

/** Reads the bits of an integer or a float as another type of the same width. */
@OpDef(name = "bitcast")
public abstract class BitcastOp extends CastOp {
  @AnyOf({SignlessInteger.class, FloatType.class})
  @interface Element {}

  @ElementsOf(Element.class)
  @interface Shaped {}

  @Var
  @AnyOf({Element.class, Shaped.class})
  @Not(UnrankedMemRefType.class)
  @interface From {}

  @Var
  @AnyOf({Element.class, Shaped.class})
  @Not(UnrankedMemRefType.class)
  @interface To {}

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() == 0, "as wide as", check);
  }

  @Override
  Scalar convert(Scalar in, Type element) {
    return in.withType(element);
  }

  @Canonicalize
  boolean castOnce(Rewriter rewriter) {
    return Producers.of(in()) instanceof BitcastOp source && convertInstead(source.in(), rewriter);
  }
}
