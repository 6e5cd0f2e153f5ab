package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.HasWindow;
import dev.irdl.builtin.shape.RankReduction;
import dev.irdl.builtin.shape.Window;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.SubViewTypes;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Rewriter;
import java.util.BitSet;

/**
 * Sees part of a buffer: in each dimension, a number of elements from an offset on and a stride
 * apart. The result's type may leave out dimensions of size 1.
 */
@OpDef(
    name = "subview",
    format = "$source " + HasWindow.FORMAT + "attr-dict `:` type($source) `to` type($result)")
public abstract class SubViewOp extends StridedViewOp {
  /** Sees a block of neighbouring elements of a buffer. */
  @Factory
  static Value subview(IrBuilder builder, Value source, IndexList offsets, IndexList sizes) {
    return subview(builder, source, offsets, sizes, IndexList.repeat(1, sizes.size()));
  }

  /** Sees part of a buffer, without the dimensions named, each of which must have size 1. */
  @Factory
  static Value subview(
      IrBuilder builder,
      Value source,
      IndexList offsets,
      IndexList sizes,
      IndexList strides,
      int... droppedDims) {
    Window window = new Window(offsets, sizes, strides);
    BitSet dropped = RankReduction.of(sizes.constants(), droppedDims);
    return create(
        builder,
        source,
        window,
        SubViewTypes.without(SubViewTypes.infer(MemRefValues.typeOf(source), window), dropped));
  }

  private static Value create(IrBuilder builder, Value source, Window window, MemRefType type) {
    return MemRef.subview(
        builder,
        source,
        window.offsets().values(),
        window.sizes().values(),
        window.strides().values(),
        window.offsets().constants(),
        window.sizes().constants(),
        window.strides().constants(),
        type);
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(type().shape(), dynamicSizes());
  }

  @Override
  public String resultName(int index) {
    return "subview";
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    if (!(source().getType() instanceof MemRefType from) || from.strided().isEmpty()) {
      throw check.error(
          "needs a ranked source with a strided layout, but has %s", source().getType());
    }
    Window window = window();
    MemRefType full = SubViewTypes.infer(from, window);
    check.require(
        SubViewTypes.isReductionOf(full, type()),
        "must yield %s, with or without its dimensions of size 1, but yields %s",
        full,
        type());
    window.requireWithin(from, check);
  }

  @Override
  public Fold fold() {
    return source().getType().equals(type()) && coversSource() ? Fold.to(source()) : Fold.none();
  }

  private boolean coversSource() {
    return MemRefValues.typeOf(source()).rank() == type().rank() && window().covers(source());
  }

  @Canonicalize
  boolean castIfWhole(Rewriter rewriter) {
    return coversSource()
        && CastPatterns.replace(this, MemRefValues.typeOf(source()), this::source, rewriter);
  }

  @Canonicalize
  boolean moveConstantsIntoType(Rewriter rewriter) {
    Window folded = window().withConstantsFolded();
    return !folded.equals(window()) && replaceWith(source(), folded, rewriter);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.morePreciseSourceOf(source());
    return uncast != null && replaceWith(uncast, window(), rewriter);
  }

  /** Replaces this op with one that drops the same dimensions, if that one would be valid. */
  private boolean replaceWith(Value source, Window window, Rewriter rewriter) {
    BitSet dropped =
        SubViewTypes.droppedBySizeAndStride(
            SubViewTypes.infer(MemRefValues.typeOf(source()), window()), type());
    MemRefType from = MemRefValues.typeOf(source);
    if (dropped == null || window.firstOutOfBounds(from) >= 0) {
      return false;
    }
    MemRefType full = SubViewTypes.infer(from, window);
    MemRefType reduced = SubViewTypes.without(full, dropped);
    return SubViewTypes.isReductionOf(full, reduced)
        && CastPatterns.replace(
            this, reduced, () -> create(rewriter, source, window, reduced), rewriter);
  }
}
