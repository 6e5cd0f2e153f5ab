package dev.irdl.linalg.internal.lowering;

import dev.irdl.affine.Affine;
import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.ConvertLinalgToLoops;
import dev.irdl.linalg.IndexOp;
import dev.irdl.linalg.StructuredOp;
import dev.irdl.linalg.internal.LoopNest;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.memref.MemRef;
import dev.irdl.passes.greedy.GreedyDriver;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ForOp;
import dev.irdl.scf.ForOpBuilder;
import dev.irdl.scf.Scf;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The work of {@link ConvertLinalgToLoops}. */
public final class LoopLowering {
  private static final GreedyDriver DRIVER =
      GreedyDriver.of(BufferCasts.BYPASS, Pattern.on(StructuredOp.class, LoopLowering::lower));

  private final StructuredOp op;
  private final List<AffineMap> maps;
  private final Rewriter rewriter;
  private final List<Value> indices = new ArrayList<>();

  private LoopLowering(StructuredOp op, Rewriter rewriter) {
    this.op = op;
    this.maps = op.indexingMaps();
    this.rewriter = rewriter;
  }

  /** Rewrites all that an op holds. */
  public static void apply(Operation root) {
    DRIVER.apply(root);
  }

  private static boolean lower(StructuredOp op, Rewriter rewriter) {
    if (!op.isOnBuffers()) {
      return false;
    }
    LoopLowering lowering = new LoopLowering(op, rewriter);
    lowering.fill(lowering.openLoops());
    rewriter.erase(op);
    return true;
  }

  /** Builds empty loops, and returns the op before which their body goes. */
  private Operation openLoops() {
    List<LoopNest.Extent> extents =
        new LoopNest(op.getOperands(), maps, op.iteratorTypes().size()).extents();
    Map<LoopNest.Extent, Value> sizes = new HashMap<>();
    for (Value operand : op.getOperands()) {
      for (int i = 0; i < Operands.shapeOf(operand).size(); i++) {
        LoopNest.Extent extent = new LoopNest.Extent(operand, i);
        if (extent.size() == ShapedType.DYNAMIC) {
          sizes.computeIfAbsent(extent, key -> MemRef.dim(rewriter, operand, key.dimension()));
        }
      }
    }
    List<ForOpBuilder> loops = new ArrayList<>();
    for (LoopNest.Extent extent : extents) {
      Value start = constant(0);
      Value end = sizes.containsKey(extent) ? sizes.get(extent) : constant(extent.size());
      loops.add(Scf.forBuilder(start, end, constant(1), List.of()));
    }
    Operation anchor = op;
    for (ForOpBuilder unbuilt : loops) {
      ForOp loop = unbuilt.insert(rewriter);
      indices.add(loop.index());
      anchor = loop.block().getTerminator();
      rewriter.moveBefore(anchor);
    }
    return anchor;
  }

  private Value constant(long value) {
    return Arith.constant(rewriter, value, Types.INDEX);
  }

  private void fill(Operation anchor) {
    int inputs = op.inputs().size();
    List<Value> elements = new ArrayList<>();
    for (int i = 0; i < op.getOperandCount(); i++) {
      Value operand = op.getOperand(i);
      elements.add(
          operand.getType() instanceof MemRefType
              ? MemRef.load(rewriter, operand, subscripts(i))
              : operand);
    }
    List<List<Value>> places =
        IntStream.range(inputs, op.getOperandCount()).mapToObj(this::subscripts).toList();

    Block body = op.body().getEntry();
    for (Operation inner : body.getOperations()) {
      if (inner instanceof IndexOp index) {
        rewriter.replace(index, indices.get((int) index.loop()));
      }
    }
    Operation yield = body.getTerminator();
    rewriter.inlineBefore(body, anchor, elements);
    for (int i = 0; i < places.size(); i++) {
      MemRef.store(rewriter, yield.getOperand(i), op.getOperand(inputs + i), places.get(i));
    }
    rewriter.erase(yield);
  }

  private List<Value> subscripts(int operand) {
    List<Value> subscripts = new ArrayList<>();
    for (AffineExpr subscript : maps.get(operand).results()) {
      subscripts.add(
          subscript instanceof AffineExpr.Dim loop
              ? indices.get(loop.position())
              : compute(subscript));
    }
    return subscripts;
  }

  /** Applies a subscript to just the indices that it depends on. */
  private Value compute(AffineExpr subscript) {
    AffineExpr flat = subscript.flattened();
    if (flat instanceof AffineExpr.Constant number) {
      return constant(number.value());
    }
    BitSet used = LoopNest.loopsIn(List.of(flat));
    List<AffineExpr> renumbered = new ArrayList<>();
    List<Value> operands = new ArrayList<>();
    for (int loop = 0; loop < indices.size(); loop++) {
      renumbered.add(AffineExpr.dim(operands.size()));
      if (used.get(loop)) {
        operands.add(indices.get(loop));
      }
    }
    return Affine.apply(
        rewriter,
        AffineMap.of(operands.size(), 0, flat.substitute(renumbered, List.of())),
        operands);
  }
}
