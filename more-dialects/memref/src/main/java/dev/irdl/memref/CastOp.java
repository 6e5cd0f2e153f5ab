package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;

/** Gives a buffer a type that says more or less about its rank, sizes and layout. */
@OpDef(
    name = "cast",
    traits = Pure.class,
    format = "$source attr-dict `:` type($source) `to` type($result)")
public abstract class CastOp extends Operation implements BufferView, Foldable, NamesResults {
  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The same buffer. */
  @Result
  @Base(BaseMemRefType.class)
  public abstract Value result();

  /** Returns whether a cast can lead from one type to another. */
  public static boolean areCastCompatible(Type source, Type result) {
    return source instanceof BaseMemRefType from
        && result instanceof BaseMemRefType to
        && (from.hasRank() || to.hasRank())
        && from.elementType().equals(to.elementType())
        && from.memorySpace().equals(to.memorySpace())
        && from.hasCompatibleShape(to)
        && haveCompatibleLayouts(from, to);
  }

  private static boolean haveCompatibleLayouts(BaseMemRefType source, BaseMemRefType result) {
    if (!(source instanceof MemRefType from)
        || !(result instanceof MemRefType to)
        || from.layout().equals(to.layout())) {
      return true;
    }
    StridedLayoutAttr before = from.strided().orElse(null);
    StridedLayoutAttr after = to.strided().orElse(null);
    if (before == null || after == null || !Sizes.canBeEqual(before.offset(), after.offset())) {
      return false;
    }
    for (int i = 0; i < from.rank(); i++) {
      if (!Sizes.canBeEqual(before.strides().get(i), after.strides().get(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String resultName(int index) {
    return "cast";
  }

  @Override
  protected void verify(Verification check) {
    BaseMemRefType from = MemRefValues.baseTypeOf(source());
    BaseMemRefType to = MemRefValues.baseTypeOf(result());
    check.require(from.hasRank() || to.hasRank(), "needs a rank in its source or its result");
    ShapedValues.requireSameElements(source(), result(), check);
    MemRefValues.requireSameSpace(source(), result(), check);
    ShapedValues.requireCompatibleShapes(source(), result(), check);
    check.require(
        haveCompatibleLayouts(from, to),
        "needs layouts that can be equal, which those of %s and %s cannot",
        from,
        to);
  }

  @Override
  public Fold fold() {
    Type type = result().getType();
    if (source().getType().equals(type)) {
      return Fold.to(source());
    }
    return source().getDefiningOp() instanceof CastOp first && first.source().getType().equals(type)
        ? Fold.to(first.source())
        : Fold.none();
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.rankedSourceOf(source());
    return uncast != null
        && areCastCompatible(uncast.getType(), result().getType())
        && CastPatterns.setOperand(this, 0, uncast, rewriter);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
