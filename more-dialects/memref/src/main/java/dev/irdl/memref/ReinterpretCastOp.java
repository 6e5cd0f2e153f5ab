package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.builtin.shape.Window;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Sees the memory under a buffer with a new offset, sizes and strides. Those of the source play no
 * part.
 */
@OpDef(
    name = "reinterpret_cast",
    format =
        """
        $source `to` `offset` `` `:` custom<IndexList>($dynamicOffsets, $static_offsets)
        `` `,` `sizes` `` `:` custom<IndexList>($dynamicSizes, $static_sizes)
        `` `,` `strides` `` `:` custom<IndexList>($dynamicStrides, $static_strides)
        attr-dict `:` type($source) `to` type($result)
        """)
public abstract class ReinterpretCastOp extends StridedViewOp {
  /** Sees the memory under a buffer in a new way. The offset is a list of one entry. */
  @Factory
  static Value reinterpretCast(
      IrBuilder builder, Value source, IndexList offset, IndexList sizes, IndexList strides) {
    Window window = new Window(offset, sizes, strides);
    window.requireCounts(1, sizes.size(), Verification.INSTANCE);
    return MemRef.reinterpretCast(
        builder,
        source,
        offset.values(),
        sizes.values(),
        strides.values(),
        offset.constants(),
        sizes.constants(),
        strides.constants(),
        typeFor(source, window));
  }

  private static MemRefType typeFor(Value source, Window window) {
    return Strides.viewOf(
        MemRefValues.baseTypeOf(source),
        window.sizes().constants(),
        window.offsets().constants().get(0),
        window.strides().constants());
  }

  @Override
  public IndexList resultShape() {
    return sizes();
  }

  @Override
  public String resultName(int index) {
    return "reinterpret_cast";
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    window().requireCounts(1, type().rank(), check);
    StridedLayoutAttr layout = Strides.of(type());
    requireStated("sizes", type().shape(), staticSizes(), check);
    requireStated("offset", List.of(layout.offset()), staticOffsets(), check);
    requireStated("strides", layout.strides(), staticStrides(), check);
  }

  private void requireStated(String noun, List<Long> stated, List<Long> given, Verification check) {
    if (!Sizes.follows(stated, given)) {
      throw check.error(
          "is given the %s %s, but %s has %s",
          noun, Sizes.describe(given), type(), Sizes.describe(stated));
    }
  }

  @Override
  public Fold fold() {
    boolean same =
        source().getType().equals(type())
            && Strides.isFullyStatic(type())
            && window().startsAtZero();
    return same ? Fold.to(source()) : Fold.none();
  }

  @Canonicalize
  boolean undoTakingApart(Rewriter rewriter) {
    if (!(source().getDefiningOp() instanceof ExtractStridedMetadataOp parts)) {
      return false;
    }
    Value whole = parts.source();
    return (putsTogether(parts)
            && CastPatterns.replace(this, MemRefValues.typeOf(whole), () -> whole, rewriter))
        || CastPatterns.setOperand(this, 0, whole, rewriter);
  }

  private boolean putsTogether(ExtractStridedMetadataOp parts) {
    List<IndexList.Entry> given = new ArrayList<>(offsets().entries());
    given.addAll(sizes().entries());
    given.addAll(strides().entries());
    List<Long> stated = parts.statedNumbers();
    boolean same = given.size() == stated.size();
    for (int i = 0; same && i < given.size(); i++) {
      IndexList.Entry entry = given.get(i);
      same =
          parts.getResult(i + 1).equals(entry.value())
              || (!Sizes.isDynamic(stated.get(i)) && entry.known() == stated.get(i));
    }
    return same;
  }

  @Canonicalize
  boolean bypassView(Rewriter rewriter) {
    Operation maker = source().getDefiningOp();
    if (maker instanceof CastOp
        || maker instanceof ReinterpretCastOp
        || (maker instanceof SubViewOp part && part.window().startsAtZero())) {
      return CastPatterns.setOperand(this, 0, maker.getOperand(0), rewriter);
    }
    return false;
  }

  @Canonicalize
  boolean moveConstantsIntoType(Rewriter rewriter) {
    Window folded = window().withConstantsFolded();
    return !folded.equals(window())
        && CastPatterns.replace(
            this,
            typeFor(source(), folded),
            () ->
                reinterpretCast(
                    rewriter, source(), folded.offsets(), folded.sizes(), folded.strides()),
            rewriter);
  }
}
