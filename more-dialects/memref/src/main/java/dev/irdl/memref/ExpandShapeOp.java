package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.check.Index;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Sees each dimension of a buffer as a group of dimensions. */
@OpDef(
    name = "expand_shape",
    format =
        """
        $source $reassociation `output_shape` custom<IndexList>($dynamicSizes, $static_output_shape)
        attr-dict `:` type($source) `into` type($result)
        """)
public abstract class ExpandShapeOp extends ReassociativeReshapeOp implements HasResultShape {
  /** The sizes of the result that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicSizes();

  /** The sizes of the result, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_output_shape")
  public abstract List<Long> staticSizes();

  /** Splits each dimension of a buffer into a group, which gives the result this shape. */
  @Factory
  static Value expandShape(
      IrBuilder builder, Value source, DimensionGroups groups, IndexList shape) {
    MemRefType from = MemRefValues.typeOf(source);
    if (!groups.collapse(shape.constants()).equals(from.shape())) {
      throw new InvalidIrException(
          "these groups do not expand "
              + from
              + " to the shape "
              + Sizes.describe(shape.constants()));
    }
    return MemRef.expandShape(
        builder,
        source,
        Reassociation.from(groups),
        shape.values(),
        shape.constants(),
        typeFor(from, groups, shape.constants()));
  }

  /** Returns the expanded type, given a shape that the groups collapse to that of the source. */
  static MemRefType typeFor(MemRefType source, DimensionGroups groups, List<Long> shape) {
    if (source.hasIdentityLayout()) {
      return Strides.plainViewOf(source, shape);
    }
    StridedLayoutAttr layout = Strides.of(source);
    List<Long> strides = new ArrayList<>(Collections.nCopies(shape.size(), 1L));
    int dimension = shape.size();
    for (int group = source.rank() - 1; group >= 0; group--) {
      long stride = layout.strides().get(group);
      for (int left = groups.groupSizes().get(group); left > 0; left--) {
        strides.set(--dimension, stride);
        stride = Sizes.multiply(stride, shape.get(dimension));
      }
    }
    return Strides.viewOf(source, shape, layout.offset(), strides);
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(staticSizes(), dynamicSizes());
  }

  @Override
  public String resultName(int index) {
    return "expand_shape";
  }

  @Override
  protected void verify(Verification check) {
    List<Long> shape = type().shape();
    requireDirection(true, check);
    reassociation().requireCollapses(type(), sourceType(), check);
    requireType(typeFor(sourceType(), reassociation(), shape), check);
    IndexList.verify(check, "sizes", staticSizes(), dynamicSizes());
    if (staticSizes().size() != shape.size() || !Sizes.follows(shape, staticSizes())) {
      throw check.error(
          "is given the output shape %s, but yields %s", Sizes.describe(staticSizes()), type());
    }
  }

  @Canonicalize
  boolean mergeWithExpansion(Rewriter rewriter) {
    return plainPredecessor() instanceof ExpandShapeOp first
        && expand(
            first.source(), reassociation().then(first.reassociation()), resultShape(), rewriter);
  }

  @Canonicalize
  boolean useConstantSizes(Rewriter rewriter) {
    IndexList sizes = resultShape().withConstantsFolded(size -> size >= 0);
    return !sizes.equals(resultShape()) && expand(source(), reassociation(), sizes, rewriter);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.morePreciseSourceOf(source());
    return uncast != null && expand(uncast, reassociation(), resultShape(), rewriter);
  }
}
