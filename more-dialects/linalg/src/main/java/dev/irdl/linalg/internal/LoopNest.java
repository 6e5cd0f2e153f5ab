package dev.irdl.linalg.internal;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Value;
import dev.irdl.linalg.IteratorType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The loops of a structured op. Each runs over the first dimension that it indexes alone. */
public final class LoopNest {
  /**
   * A dimension of an operand.
   *
   * @param operand the array
   * @param dimension the number of the dimension
   */
  public record Extent(Value operand, int dimension) {
    /** Returns the size, or {@link ShapedType#DYNAMIC}. */
    public long size() {
      return Operands.shapeOf(operand).get(dimension);
    }
  }

  private static final Verification CHECK = Verification.INSTANCE;

  private final List<Value> operands;
  private final List<AffineMap> maps;
  private final Extent[] extents;

  /**
   * Finds the extent of each loop.
   *
   * @throws InvalidIrException unless each operand has a map from the loops to its dimensions, and
   *     each loop has an extent
   */
  public LoopNest(List<Value> operands, List<AffineMap> maps, int loops) {
    this.operands = operands;
    this.maps = maps;
    this.extents = new Extent[loops];
    CHECK.require(
        maps.size() == operands.size(),
        "needs %s operands, one for each of its indexing maps, but has %s",
        maps.size(),
        operands.size());
    for (int i = 0; i < maps.size(); i++) {
      List<AffineExpr> subscripts = checkedMap(i).results();
      for (int dimension = 0; dimension < subscripts.size(); dimension++) {
        if (subscripts.get(dimension) instanceof AffineExpr.Dim loop
            && extents[loop.position()] == null) {
          extents[loop.position()] = new Extent(operands.get(i), dimension);
        }
      }
    }
    int unbounded = Arrays.asList(extents).indexOf(null);
    CHECK.require(
        unbounded < 0, "has no size for loop d%s, which indexes no dimension alone", unbounded);
  }

  private AffineMap checkedMap(int operand) {
    AffineMap map = maps.get(operand);
    if (map.symbolCount() > 0 || map.dimCount() != extents.length) {
      throw CHECK.error(
          "needs maps of its %s loops and no symbols, but has %s", extents.length, map);
    }
    if (map.results().size() != Operands.shapeOf(operands.get(operand)).size()) {
      throw CHECK.error(
          "needs rank %s in operand #%s, but it is %s",
          map.results().size(), operand, operands.get(operand).getType());
    }
    return map;
  }

  /**
   * Returns the kinds of loops, given how many of the last maps are of outputs. A loop that no
   * output depends on is a reduction.
   */
  public static List<IteratorType> iteratorsFor(List<AffineMap> maps, int outputs) {
    List<AffineExpr> subscripts = new ArrayList<>();
    maps.subList(Math.max(0, maps.size() - outputs), maps.size())
        .forEach(map -> subscripts.addAll(map.results()));
    BitSet parallel = loopsIn(subscripts);
    IteratorType[] types =
        new IteratorType[maps.isEmpty() ? 0 : maps.get(maps.size() - 1).dimCount()];
    Arrays.setAll(
        types, loop -> parallel.get(loop) ? IteratorType.PARALLEL : IteratorType.REDUCTION);
    return List.of(types);
  }

  /** Returns the loops that some subscripts depend on. */
  public static BitSet loopsIn(List<AffineExpr> subscripts) {
    BitSet loops = new BitSet();
    Deque<AffineExpr> pending = new ArrayDeque<>(subscripts);
    while (!pending.isEmpty()) {
      AffineExpr next = pending.pop();
      if (next instanceof AffineExpr.Binary binary) {
        pending.push(binary.lhs());
        pending.push(binary.rhs());
      } else if (next instanceof AffineExpr.Dim loop) {
        loops.set(loop.position());
      }
    }
    return loops;
  }

  /** Returns what each loop runs over. */
  public List<Extent> extents() {
    return List.of(extents);
  }

  /**
   * Fails if the first or the last iteration is out of an operand's bounds, or a loop runs over
   * dimensions of different sizes. As in MLIR, that is checked only if the size of each loop is
   * known.
   */
  public void verifyBounds() {
    List<AffineExpr> last = new ArrayList<>(extents.length);
    for (Extent extent : extents) {
      if (extent.size() == ShapedType.DYNAMIC) {
        return;
      }
      last.add(AffineExpr.constant(extent.size() - 1));
    }
    for (int i = 0; i < maps.size(); i++) {
      List<Long> shape = Operands.shapeOf(operands.get(i));
      for (int dimension = 0; dimension < shape.size(); dimension++) {
        if (shape.get(dimension) > 0) {
          verifyBounds(i, dimension, shape.get(dimension), last);
        }
      }
    }
  }

  private void verifyBounds(int operand, int dimension, long size, List<AffineExpr> last) {
    AffineExpr subscript = maps.get(operand).results().get(dimension);
    if (subscript instanceof AffineExpr.Dim loop) {
      long expected = extents[loop.position()].size();
      if (size != expected) {
        throw CHECK.error(
            "needs size %s in dimension %s of operand #%s, but it is %s",
            expected, dimension, operand, operands.get(operand).getType());
      }
      return;
    }
    for (List<AffineExpr> corner :
        List.of(Collections.nCopies(last.size(), AffineExpr.constant(0)), last)) {
      if (subscript.substitute(corner, List.of()) instanceof AffineExpr.Constant index
          && (index.value() < 0 || index.value() >= size)) {
        throw CHECK.error(
            "reaches index %s in dimension %s of operand #%s, which is %s",
            index, dimension, operand, operands.get(operand).getType());
      }
    }
  }
}
