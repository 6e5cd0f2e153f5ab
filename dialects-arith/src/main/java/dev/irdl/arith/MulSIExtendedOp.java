package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.List;

/** Multiplies signed integers, and gives both halves of the product. */
@OpDef(name = "mulsi_extended")
public abstract class MulSIExtendedOp extends MulExtendedOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  /** The high half of {@code a * 1} is all copies of the sign of {@code a}. */
  @Canonicalize
  boolean spreadSign(Rewriter rewriter) {
    Type type = lhs().getType();
    boolean byOne = Scalar.matches(rhs(), factor -> factor.isOne() && factor.width() > 1);
    TypedAttr zero = byOne ? Elementwise.splat(type, 0) : null;
    if (zero == null) {
      return false;
    }
    Value negative = Arith.cmpi(rewriter, CmpIPredicate.SLT, lhs(), Arith.constant(rewriter, zero));
    Value high =
        ShapedType.elementTypeOrSelf(type) instanceof IndexType
            ? Arith.indexCast(rewriter, negative, type)
            : Arith.extsi(rewriter, negative, type);
    rewriter.replace(this, List.of(lhs(), high));
    return true;
  }
}
