package dev.irdl.builtin.shape;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import java.util.List;

/**
 * Checks of operands and results that have a shape. Each throws {@link InvalidIrException}, also
 * for a value that has no shape or lacks a rank that is needed.
 */
public final class ShapedValues {
  private ShapedValues() {}

  /** Checks that there are as many indices as dimensions. */
  public static void requireIndexForEachDim(Value value, List<Value> indices, Verification check) {
    int rank = rankedTypeOf(value).rank();
    if (indices.size() != rank) {
      throw check.error(
          "needs one index for each dimension of %s, which makes %s, but has %s",
          value.getType(), rank, indices.size());
    }
  }

  /** Checks the number of values that give the dynamic sizes. */
  public static void requireSizeForEachDynamicDim(Value value, int sizes, Verification check) {
    int dynamic = rankedTypeOf(value).dynamicDimCount();
    if (sizes != dynamic) {
      throw check.error(
          "needs one size for each '?' in the shape of %s, which makes %s, but has %s",
          value.getType(), dynamic, sizes);
    }
  }

  /** Checks that two values have one type of elements. */
  public static void requireSameElements(Value first, Value second, Verification check) {
    check.require(
        shapedTypeOf(first).elementType().equals(shapedTypeOf(second).elementType()),
        "needs the same element type in %s and %s",
        first.getType(),
        second.getType());
  }

  /** Checks that two shapes could turn out the same at run time. */
  public static void requireCompatibleShapes(Value first, Value second, Verification check) {
    check.require(
        shapedTypeOf(first).hasCompatibleShape(shapedTypeOf(second)),
        "needs shapes that can be equal, which those of %s and %s cannot",
        first.getType(),
        second.getType());
  }

  /** Checks that a result's rank, if it has one, is the length of the list that gives its sizes. */
  public static void requireRankFrom(Value sizes, Value result, Verification check) {
    ShapedType type = shapedTypeOf(result);
    if (type.hasRank() && rankedTypeOf(sizes).dimSize(0) != type.rank()) {
      throw check.error(
          "needs a shape of exactly %s sizes for %s, but has %s",
          type.rank(), type, sizes.getType());
    }
  }

  /** Folds to the rank of a value, if its type states one. */
  public static Fold foldRank(Value value) {
    ShapedType type = shapedTypeOf(value);
    return type.hasRank() ? Fold.to(IntegerAttr.of(type.rank(), Types.INDEX)) : Fold.none();
  }

  private static ShapedType shapedTypeOf(Value value) {
    if (value.getType() instanceof ShapedType type) {
      return type;
    }
    throw new InvalidIrException("expected a shaped type, but found " + value.getType());
  }

  private static ShapedType rankedTypeOf(Value value) {
    ShapedType type = shapedTypeOf(value);
    if (!type.hasRank()) {
      throw new InvalidIrException("expected a type with a rank, but found " + type);
    }
    return type;
  }
}
