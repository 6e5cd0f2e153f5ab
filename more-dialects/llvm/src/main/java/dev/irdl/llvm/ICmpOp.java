package dev.irdl.llvm;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.IntPredicate;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.llvm.type.PointerLike;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;

/** Compares integers or pointers. */
@OpDef(name = "icmp")
public abstract class ICmpOp extends Operation implements Comparison, Foldable {
  @Var
  @AnyOf({IntegerLike.class, PointerLike.class})
  @interface T {}

  /** How they are compared. */
  @Property
  public abstract IntPredicate predicate();

  @Override
  public Fold fold() {
    return ConstantLike.valueOf(lhs()) instanceof IntegerAttr a
            && ConstantLike.valueOf(rhs()) instanceof IntegerAttr b
        ? Fold.to(IntegerAttr.of(predicate().test(a, b)))
        : Fold.none();
  }
}
