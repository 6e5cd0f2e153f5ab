package dev.irdl.llvm;

import dev.irdl.annotation.Not;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.llvm.type.Aggregate;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;

/** Reads the bits of a value as another type of the same size. */
@OpDef(name = "bitcast")
public abstract class BitcastOp extends CastOp implements Foldable {
  @Var
  @LlvmType
  @Not(Aggregate.class)
  @interface From {}

  @Var
  @LlvmType
  @Not(Aggregate.class)
  @interface To {}

  @Override
  protected void verify(Verification check) {
    Type from = value().getType();
    Type to = result().getType();
    Type fromElement = ShapedType.elementTypeOrSelf(from);
    Type toElement = ShapedType.elementTypeOrSelf(to);
    if (fromElement instanceof PointerType || toElement instanceof PointerType) {
      check.require(
          fromElement.equals(toElement)
              && (from instanceof VectorType) == (to instanceof VectorType),
          "cannot turn %s into %s; pointers have casts of their own",
          from,
          to);
    }
  }

  @Override
  public Fold fold() {
    return value().getType().equals(result().getType()) ? Fold.to(value()) : Fold.none();
  }
}
