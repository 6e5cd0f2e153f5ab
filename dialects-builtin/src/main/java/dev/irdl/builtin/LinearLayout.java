package dev.irdl.builtin;

import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import dev.irdl.builtin.affine.AffineMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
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
    if (map.results().size() != 1 || !layout.add(map.results().get(0))) {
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

  private record Multiple(AffineExpr expr, AffineExpr factor) {}

  /** Adds the terms of an expression, and returns whether all were linear. */
  private boolean add(AffineExpr whole) {
    Deque<Multiple> pending = new ArrayDeque<>();
    pending.push(new Multiple(whole, AffineExpr.constant(1)));
    while (!pending.isEmpty()) {
      Multiple next = pending.pop();
      if (next.expr instanceof AffineExpr.Dim dim) {
        strides[dim.position()] = strides[dim.position()].plus(next.factor);
      } else if (!(next.expr instanceof Binary binary)) {
        offset = offset.plus(next.expr.times(next.factor));
      } else if (binary.operator() == Operator.ADD) {
        pending.push(new Multiple(binary.rhs(), next.factor));
        pending.push(new Multiple(binary.lhs(), next.factor));
      } else if (binary.operator() == Operator.MUL) {
        pending.push(new Multiple(binary.lhs(), next.factor.times(binary.rhs())));
      } else {
        return false;
      }
    }
    return true;
  }
}
