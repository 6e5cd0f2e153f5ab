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
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.builtin.shape.Regrouping;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An op that sees a buffer with its dimensions split or merged. */
@OpBase(traits = Pure.class)
public abstract class ReassociativeReshapeOp extends Operation
    implements BufferView, Regrouping, Foldable, NamesResults {
  ReassociativeReshapeOp() {}

  /** The buffer. */
  @Override
  @Operand
  @Strided
  public abstract Value source();

  /** Which dimensions of the higher rank make up each one of the lower. */
  @Override
  @Property(storage = Reassociation.AsArrays.class)
  public abstract Reassociation reassociation();

  /** The view. */
  @Override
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
    return foldToSource();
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
      return DimensionGroups.between(from, to)
          .map(groups -> collapse(first.source(), groups, rewriter))
          .orElse(false);
    }

    return DimensionGroups.between(to, from)
        .map(groups -> expand(first.source(), groups, new IndexList(to, List.of()), rewriter))
        .orElse(false);
  }

  /** Replaces this op with a collapse of another buffer. */
  boolean collapse(Value buffer, DimensionGroups groups, Rewriter rewriter) {
    MemRefType from = MemRefValues.typeOf(buffer);
    boolean overflows = groups.collapse(from.shape()).stream().anyMatch(Sizes::isNegative);
    MemRefType type = overflows ? null : CollapseShapeOp.typeFor(from, groups).orElse(null);
    return type != null
        && CastPatterns.replace(
            this,
            type,
            () -> MemRef.collapseShape(rewriter, buffer, Reassociation.from(groups), type),
            rewriter);
  }

  /** Replaces this op with an expansion of another buffer, if the sizes are sure to suit it. */
  boolean expand(Value buffer, DimensionGroups groups, IndexList sizes, Rewriter rewriter) {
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
    if (shape.stream().anyMatch(Sizes::isNegative)
        || !groups.collapse(shape).equals(from.shape())) {
      return false;
    }
    MemRefType type = ExpandShapeOp.typeFor(from, groups, shape);
    return CastPatterns.replace(
        this,
        type,
        () ->
            MemRef.expandShape(
                rewriter,
                buffer,
                Reassociation.from(groups),
                sizes.values(),
                sizes.constants(),
                type),
        rewriter);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
