package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sees groups of neighbouring dimensions as one each. A group's elements must be evenly spaced. */
@OpDef(
    name = "collapse_shape",
    format = "$source $reassociation attr-dict `:` type($source) `into` type($result)")
public abstract class CollapseShapeOp extends ReassociativeReshapeOp {
  /** Sees each group of a buffer's dimensions as one. */
  @Factory
  static Value collapseShape(IrBuilder builder, Value source, DimensionGroups groups) {
    return MemRef.collapseShape(
        builder,
        source,
        Reassociation.from(groups),
        requireTypeFor(MemRefValues.typeOf(source), groups));
  }

  private static MemRefType requireTypeFor(MemRefType source, DimensionGroups groups) {
    return typeFor(source, groups)
        .orElseThrow(
            () ->
                new InvalidIrException(
                    "cannot merge dimensions of " + source + " that have gaps between them"));
  }

  /** Returns the collapsed type, unless some group is known not to be evenly spaced. */
  static Optional<MemRefType> typeFor(MemRefType source, DimensionGroups groups) {
    List<Long> shape = groups.collapse(source.shape());
    if (source.hasIdentityLayout()) {
      return Optional.of(Strides.plainViewOf(source, shape));
    }
    StridedLayoutAttr layout = Strides.of(source);
    List<List<Long>> sizes = groups.split(source.shape());
    List<List<Long>> strides = groups.split(layout.strides());
    List<Long> merged = new ArrayList<>(shape.size());
    for (int i = 0; i < shape.size(); i++) {
      if (sizes.get(i).isEmpty()) {
        return Optional.empty();
      }
      merged.add(mergedStride(sizes.get(i), strides.get(i)));
      if (hasGaps(sizes.get(i), strides.get(i), merged.get(i))) {
        return Optional.empty();
      }
    }
    return Optional.of(Strides.viewOf(source, shape, layout.offset(), merged));
  }

  /**
   * Returns the stride of the innermost dimension whose size is not 1. If that size is dynamic it
   * may yet be 1, so the stride is dynamic too.
   */
  private static long mergedStride(List<Long> sizes, List<Long> strides) {
    int inner = sizes.size() - 1;
    while (inner > 0 && sizes.get(inner) == 1) {
      inner--;
    }
    return inner > 0 && Sizes.isDynamic(sizes.get(inner)) ? ShapedType.DYNAMIC : strides.get(inner);
  }

  private static boolean hasGaps(List<Long> sizes, List<Long> strides, long mergedStride) {
    long span = mergedStride;
    for (int outer = sizes.size() - 2; outer >= 0; outer--) {
      span = Sizes.multiply(span, sizes.get(outer + 1));
      if (sizes.get(outer) != 1 && !Sizes.canBeEqual(span, strides.get(outer))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String resultName(int index) {
    return "collapse_shape";
  }

  @Override
  protected void verify(Verification check) {
    requireDirection(false, check);
    reassociation().requireCollapses(sourceType(), type(), check);
    requireType(requireTypeFor(sourceType(), reassociation()), check);
  }

  @Canonicalize
  boolean mergeWithCollapse(Rewriter rewriter) {
    return plainPredecessor() instanceof CollapseShapeOp first
        && collapse(first.source(), first.reassociation().then(reassociation()), rewriter);
  }

  @Canonicalize
  boolean mergeWithExpansion(Rewriter rewriter) {
    if (!(plainPredecessor() instanceof ExpandShapeOp first)) {
      return false;
    }
    DimensionGroups coarser = first.reassociation().until(reassociation()).orElse(null);
    if (coarser != null) {
      return collapse(first.source(), coarser, rewriter);
    }
    DimensionGroups finer = reassociation().until(first.reassociation()).orElse(null);
    IndexList shape = collapsedWithoutArithmetic(first.resultShape());
    return finer != null && shape != null && expand(first.source(), finer, shape, rewriter);
  }

  /** Returns the result's sizes, unless one would have to be multiplied at run time. */
  private @Nullable IndexList collapsedWithoutArithmetic(IndexList expanded) {
    List<IndexList.Entry> sizes = new ArrayList<>();
    for (List<IndexList.Entry> group : reassociation().split(expanded.entries())) {
      List<IndexList.Entry> factors = group.stream().filter(size -> size.constant() != 1).toList();
      if (factors.stream().allMatch(size -> size.value() == null)) {
        sizes.add(
            IndexList.Entry.of(
                factors.stream().mapToLong(IndexList.Entry::constant).reduce(1, Sizes::multiply)));
      } else if (factors.size() == 1) {
        sizes.add(factors.get(0));
      } else {
        return null;
      }
    }
    return IndexList.of(sizes);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.morePreciseSourceOf(source());
    return uncast != null && collapse(uncast, reassociation(), rewriter);
  }
}
