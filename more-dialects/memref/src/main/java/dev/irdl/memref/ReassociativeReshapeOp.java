package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An op that sees a buffer with its dimensions split or merged. */
@OpBase(traits = Pure.class)
public abstract class ReassociativeReshapeOp extends Operation
    implements BufferView, Foldable, NamesResults {
  ReassociativeReshapeOp() {}

  /** The buffer. */
  @Operand
  @Strided
  public abstract Value source();

  /** Which dimensions of the higher rank make up each one of the lower. */
  @Property(storage = Reassociation.AsArrays.class)
  public abstract Reassociation reassociation();

  /** The view. */
  @Result
  @Strided
  public abstract Value result();

  /** Returns the type of the view. */
  public MemRefType type() {
    return MemRefValues.typeOf(result());
  }

  MemRefType sourceType() {
    return MemRefValues.typeOf(source());
  }

  /** Checks that the groups lead from the one shape to the other. */
  void requireShapes(MemRefType expanded, MemRefType collapsed, Verification check) {
    check.require(
        collapsed.rank() <= expanded.rank(),
        "goes the wrong way, from rank %s to rank %s",
        sourceType().rank(),
        type().rank());
    List<Long> shape = reassociation().collapse(expanded.shape());
    if (!shape.equals(collapsed.shape())) {
      throw check.error(
          "has groups that collapse %s to the shape %s, which %s does not have",
          expanded, Strides.describe(shape), collapsed);
    }
  }

  void requireType(MemRefType inferred, Verification check) {
    check.require(inferred.equals(type()), "must yield %s, but yields %s", inferred, type());
  }

  /** Returns the reshape that made the source, if neither it nor this one involves a layout. */
  @Nullable ReassociativeReshapeOp plainPredecessor() {
    return source().getDefiningOp() instanceof ReassociativeReshapeOp first
            && first.isPlain()
            && isPlain()
        ? first
        : null;
  }

  private boolean isPlain() {
    return sourceType().hasIdentityLayout()
        && type().hasIdentityLayout()
        && !reassociation().groupSizes().contains(0);
  }

  @Override
  public Fold fold() {
    if (sourceType().equals(type()) && !reassociation().groupSizes().contains(0)) {
      return Fold.to(source());
    }
    return source().getDefiningOp() instanceof ReassociativeReshapeOp first
            && first.sourceType().equals(type())
            && restoresSizes(first)
        ? Fold.to(first.source())
        : Fold.none();
  }

  /** Returns whether the dynamic sizes are sure to be those that went into the op before. */
  private boolean restoresSizes(ReassociativeReshapeOp first) {
    List<Long> shape = type().shape();
    if (isFixedByProduct(shape)) {
      return true;
    }
    return first.reassociation().equals(reassociation())
        && !reassociation().groupSizes().contains(0)
        && (this instanceof CollapseShapeOp
            || reassociation().split(shape).stream()
                .allMatch(ReassociativeReshapeOp::isFixedByProduct));
  }

  private static boolean isFixedByProduct(List<Long> sizes) {
    int dynamic = Collections.frequency(sizes, ShapedType.DYNAMIC);
    return dynamic == 0 || (dynamic == 1 && !sizes.contains(0L));
  }

  @Canonicalize
  boolean regroupStaticShapeAtOnce(Rewriter rewriter) {
    ReassociativeReshapeOp first = plainPredecessor();
    if (first == null) {
      return false;
    }
    List<Long> from = first.sourceType().shape();
    List<Long> to = type().shape();
    if (from.size() >= to.size()) {
      return Reassociation.between(from, to)
          .map(groups -> collapse(first.source(), groups, rewriter))
          .orElse(false);
    }

    return Reassociation.between(to, from)
        .map(groups -> expand(first.source(), groups, new IndexList(to, List.of()), rewriter))
        .orElse(false);
  }

  /** Replaces this op with a collapse of another buffer. */
  boolean collapse(Value buffer, Reassociation groups, Rewriter rewriter) {
    MemRefType from = MemRefValues.typeOf(buffer);
    boolean overflows = groups.collapse(from.shape()).stream().anyMatch(Strides::isNegative);
    MemRefType type = overflows ? null : CollapseShapeOp.typeFor(from, groups).orElse(null);
    return type != null
        && CastPatterns.replace(
            this, type, () -> MemRef.collapseShape(rewriter, buffer, groups, type), rewriter);
  }

  /** Replaces this op with an expansion of another buffer, if the sizes are sure to suit it. */
  boolean expand(Value buffer, Reassociation groups, IndexList sizes, Rewriter rewriter) {
    MemRefType from = MemRefValues.typeOf(buffer);
    List<Long> shape = new ArrayList<>(type().shape());
    // The type must state a group's sizes just where the buffer's states their product.
    List<List<Long>> stated = groups.split(shape);
    List<List<Long>> given = groups.split(sizes.constants());
    for (int i = 0; i < from.rank(); i++) {
      if (!from.isDynamicDim(i)) {
        Collections.copy(stated.get(i), given.get(i));
      }
    }
    if (shape.stream().anyMatch(Strides::isNegative)
        || !groups.collapse(shape).equals(from.shape())) {
      return false;
    }
    MemRefType type = ExpandShapeOp.typeFor(from, groups, shape);
    return CastPatterns.replace(
        this,
        type,
        () -> MemRef.expandShape(rewriter, buffer, groups, sizes.values(), sizes.constants(), type),
        rewriter);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
