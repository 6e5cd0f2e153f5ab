package dev.irdl.builtin;

import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import dev.irdl.builtin.affine.AffineMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds the strides and the offset in a map whose one result is linear in its dimensions. */
final class LinearLayout {
  private static final AffineExpr ZERO = AffineExpr.constant(0);

  private final AffineExpr[] strides;
  private AffineExpr offset = ZERO;

  private LinearLayout(int rank) {
    strides = new AffineExpr[rank];
    Arrays.fill(strides, ZERO);
  }

  static Optional<StridedLayoutAttr> of(AffineMap map) {
    LinearLayout layout = new LinearLayout(map.dimCount());
    if (map.results().size() != 1 || !layout.add(map.results().get(0), AffineExpr.constant(1))) {
      return Optional.empty();
    }
    List<Long> numbers = new ArrayList<>();
    for (AffineExpr stride : layout.strides) {
      numbers.add(numberOf(stride));
    }
    return Optional.of(StridedLayoutAttr.of(numberOf(layout.offset), numbers));
  }

  private static long numberOf(AffineExpr expr) {
    return expr instanceof AffineExpr.Constant constant ? constant.value() : ShapedType.DYNAMIC;
  }

  /** Adds a multiple of an expression, and returns whether that was linear. */
  private boolean add(AffineExpr expr, AffineExpr factor) {
    if (expr instanceof Binary binary) {
      return binary.operator() == Operator.ADD
          ? add(binary.lhs(), factor) && add(binary.rhs(), factor)
          : binary.operator() == Operator.MUL && add(binary.lhs(), factor.times(binary.rhs()));
    }
    if (expr instanceof AffineExpr.Dim dim) {
      strides[dim.position()] = strides[dim.position()].plus(factor);
    } else {
      offset = offset.plus(expr.times(factor));
    }
    return true;
  }
}
