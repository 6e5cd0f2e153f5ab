package dev.irdl.builtin.shape;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import java.util.Collections;
import java.util.List;

/**
 * An op that splits or merges the dimensions of a ranked value, and keeps its elements in order.
 */
public interface Regrouping extends OpInterface {
  /** Returns the value whose dimensions are split or merged. */
  Value source();

  /** Returns which dimensions of the higher rank make up each one of the lower. */
  DimensionGroups reassociation();

  /** Returns the same elements in the new shape. */
  Value result();

  /** Checks that the rank does not fall in an expansion, and does not rise otherwise. */
  default void requireDirection(boolean expands, Verification check) {
    int from = shapeOf(source()).size();
    int to = shapeOf(result()).size();
    check.require(
        expands ? from <= to : from >= to, "goes the wrong way, from rank %s to rank %s", from, to);
  }

  /** Folds this op if it changes nothing, or undoes the one that made its source. */
  default Fold foldToSource() {
    Type type = result().getType();
    if (source().getType().equals(type) && !reassociation().groupSizes().contains(0)) {
      return Fold.to(source());
    }
    return source().getDefiningOp() instanceof Regrouping first
            && first.source().getType().equals(type)
            && restoresSizes(first)
        ? Fold.to(first.source())
        : Fold.none();
  }

  /** Returns whether the dynamic sizes are sure to be those that went into the op before. */
  private boolean restoresSizes(Regrouping first) {
    List<Long> shape = shapeOf(result());
    if (isFixedByProduct(shape)) {
      return true;
    }
    List<Integer> groups = reassociation().groupSizes();
    return first.reassociation().groupSizes().equals(groups)
        && !groups.contains(0)
        && !groups.isEmpty()
        && (shape.size() == groups.size()
            || reassociation().split(shape).stream().allMatch(Regrouping::isFixedByProduct));
  }

  private static boolean isFixedByProduct(List<Long> sizes) {
    int dynamic = Collections.frequency(sizes, ShapedType.DYNAMIC);
    return dynamic == 0 || (dynamic == 1 && !sizes.contains(0L));
  }

  private static List<Long> shapeOf(Value value) {
    return ((ShapedType) value.getType()).shape();
  }
}
