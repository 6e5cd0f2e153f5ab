package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.I8;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.List;

/** Sees some of the bytes of a buffer as an array of another shape and element type. */
@OpDef(
    name = "view",
    traits = Pure.class,
    format =
        "$source `[` $byteShift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)")
public abstract class ViewOp extends Operation
    implements BufferView, Foldable, NamesResults, HasResultShape {
  /** The bytes. */
  @Operand
  @OneDimensional
  @ElementsOf(I8.class)
  public abstract Value source();

  /** How many bytes are skipped. */
  @Operand
  @Index
  public abstract Value byteShift();

  /** One size for each dynamic dimension of the result. */
  @Operand
  @Index
  public abstract List<Value> sizes();

  /** The view. */
  @Result
  @Base(MemRefType.class)
  public abstract Value result();

  /** Sees the bytes of a buffer, from some byte on, as elements in a shape. */
  @Factory
  static Value view(
      IrBuilder builder, Value source, Value byteShift, Type elementType, IndexList shape) {
    Type type =
        Strides.plainViewOf(MemRefValues.typeOf(source), shape.constants())
            .withElementType(elementType);
    return MemRef.view(builder, source, byteShift, shape.values(), type);
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(MemRefValues.typeOf(result()).shape(), sizes());
  }

  @Override
  public String resultName(int index) {
    return "view";
  }

  @Override
  protected void verify(Verification check) {
    MemRefValues.requireIdentityLayout(source(), check);
    MemRefValues.requireIdentityLayout(result(), check);
    MemRefValues.requireSameSpace(source(), result(), check);
    ShapedValues.requireSizeForEachDynamicDim(result(), sizes().size(), check);
  }

  @Override
  public Fold fold() {
    boolean whole =
        source().getType().equals(result().getType())
            && sizes().isEmpty()
            && Match.integer(byteShift()).orElse(-1) == 0;
    return whole ? Fold.to(source()) : Fold.none();
  }

  @Canonicalize
  boolean moveConstantSizesIntoType(Rewriter rewriter) {
    return CastPatterns.moveConstantSizesIntoType(this, "sizes", rewriter);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.rankedSourceOf(source());
    return uncast != null
        && MemRefValues.typeOf(uncast).hasIdentityLayout()
        && CastPatterns.setOperand(this, 0, uncast, rewriter);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
