package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.llvm.type.IntegerLike;

/** Makes an integer wider. */
@OpBase
public abstract class ExtendOp extends CastOp {
  @Var
  @IntegerLike
  @interface From {}

  @Var
  @IntegerLike
  @interface To {}

  @Override
  protected void verify(Verification check) {
    Type from = value().getType();
    Type to = result().getType();
    check.require(
        ShapedType.sameShape(from, ShapedType.elementTypeOrSelf(to)).equals(to),
        "cannot change the shape, as from %s to %s",
        from,
        to);
    check.require(
        widthOf(from) < widthOf(to), "needs a result that is wider than %s, but has %s", from, to);
  }

  private static int widthOf(Type type) {
    return ((IntegerType) ShapedType.elementTypeOrSelf(type)).width();
  }
}
