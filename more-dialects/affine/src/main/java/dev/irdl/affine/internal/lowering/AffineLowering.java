package dev.irdl.affine.internal.lowering;

import dev.irdl.affine.Access;
import dev.irdl.affine.Affine;
import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.ApplyOp;
import dev.irdl.affine.DelinearizeIndexOp;
import dev.irdl.affine.DmaStartOp;
import dev.irdl.affine.DmaWaitOp;
import dev.irdl.affine.ForOp;
import dev.irdl.affine.IfOp;
import dev.irdl.affine.LinearizeIndexOp;
import dev.irdl.affine.LoadOp;
import dev.irdl.affine.MappedMemRef;
import dev.irdl.affine.MaxOp;
import dev.irdl.affine.MinOp;
import dev.irdl.affine.ParallelOp;
import dev.irdl.affine.PrefetchOp;
import dev.irdl.affine.StoreOp;
import dev.irdl.affine.VectorLoadOp;
import dev.irdl.affine.VectorStoreOp;
import dev.irdl.affine.YieldOp;
import dev.irdl.affine.internal.maps.Extreme;
import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.memref.IndexedMemRef;
import dev.irdl.memref.MemRef;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.Scf;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The conversion from affine to arith, memref and scf. Each visit builds what does the work of its
 * op, and returns the values for its results.
 */
public final class AffineLowering implements Affine.Visitor<List<Value>> {
  private final Rewriter b;
  private final Arithmetic arithmetic;

  private AffineLowering(Rewriter rewriter) {
    this.b = rewriter;
    this.arithmetic = new Arithmetic(rewriter);
  }

  /** Lowers all that an op holds, or else changes nothing. */
  public static void apply(Operation root) {
    // A conversion undoes nothing, so all that could fail is checked first.
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      Obstacles.requireNone(op);
    }
    // Going backwards, a loop still sees the applies that compute its bounds.
    Conversion.to(
            ConversionTarget.empty()
                .allowingIf(Operation.class, op -> op.equals(root) || !isLowered(op)))
        .simplify(Affine.dialect())
        .convert(Affine.dialect(), AffineLowering::lower)
        .lastToFirst()
        .build()
        .applyPartial(root);
  }

  /** Lowers one op, but not those in its regions. */
  public static void lowerOne(Operation op) {
    Obstacles.requireNone(op);
    Rewriter rewriter = new Rewriter();
    rewriter.startAt(op);
    lower(op, rewriter);
  }

  /** A yield goes with the op that it ends. */
  private static boolean isLowered(Operation op) {
    return Affine.dialect().indexOf(op.getDefinition()) >= 0 && !(op instanceof YieldOp);
  }

  private static void lower(Operation op, Rewriter rewriter) {
    rewriter.replace(op, new AffineLowering(rewriter).visit(op));
  }

  @Override
  public List<Value> visitApplyOp(ApplyOp op) {
    return arithmetic.results(op.applied());
  }

  @Override
  public List<Value> visitMinOp(MinOp op) {
    return List.of(arithmetic.extreme(op.applied(), Extreme.LEAST));
  }

  @Override
  public List<Value> visitMaxOp(MaxOp op) {
    return List.of(arithmetic.extreme(op.applied(), Extreme.GREATEST));
  }

  @Override
  public List<Value> visitLinearizeIndexOp(LinearizeIndexOp op) {
    return List.of(new BasisLowering(b).join(op));
  }

  @Override
  public List<Value> visitDelinearizeIndexOp(DelinearizeIndexOp op) {
    return new BasisLowering(b).split(op);
  }

  @Override
  public List<Value> visitForOp(ForOp op) {
    Value lower = arithmetic.extreme(op.lowerBound(), Extreme.GREATEST);
    Value upper = arithmetic.extreme(op.upperBound(), Extreme.LEAST);
    return withRegionsOf(
        op, Scf.forBuilder(lower, upper, arithmetic.constant(op.step()), op.initial()));
  }

  @Override
  public List<Value> visitIfOp(IfOp op) {
    return withRegionsOf(
        op,
        Scf.ifBuilder(arithmetic.holds(op.condition().set(), op.applied()), op.getResultTypes()));
  }

  private List<Value> withRegionsOf(Operation op, OpBuilder<?, ?> unbuilt) {
    Operation lowered = takeRegions(op, unbuilt);
    for (Region region : lowered.getRegions()) {
      for (Block block : region) {
        Operation last = block.getTerminator();
        b.startAt(last);
        b.replace(last, Scf.yieldBuilder(last.getOperands()).insert(b));
      }
    }
    return lowered.getResults();
  }

  /** The blocks move once the new op is inserted, or the conversion would take their ops as new. */
  private Operation takeRegions(Operation op, OpBuilder<?, ?> unbuilt) {
    Operation lowered = unbuilt.insert(b);
    for (Region region : lowered.getRegions()) {
      b.eraseBlocks(region.getBlocks());
      region.takeBlocks(op.getRegion(region.getIndex()));
    }
    return lowered;
  }

  @Override
  public List<Value> visitParallelOp(ParallelOp op) {
    List<AppliedMap> lowerBounds = op.lowerBounds();
    List<AppliedMap> upperBounds = op.upperBounds();
    List<Value> lower = new ArrayList<>();
    List<Value> upper = new ArrayList<>();
    for (int i = 0; i < lowerBounds.size(); i++) {
      lower.add(arithmetic.extreme(lowerBounds.get(i), Extreme.GREATEST));
      upper.add(arithmetic.extreme(upperBounds.get(i), Extreme.LEAST));
    }
    List<Value> steps = op.steps().stream().map(arithmetic::constant).toList();
    if (steps.isEmpty()) {
      // A grid with no dimension has one point, and scf needs a dimension for that.
      lower.add(arithmetic.constant(0));
      upper.add(arithmetic.constant(1));
      steps = upper;
      op.block().addArgument(Types.INDEX, op.getLocation());
    }
    List<Reduction> reductions = Obstacles.reductionsOf(op);
    List<Value> initial =
        reductions.stream().map(reduction -> Arith.constant(b, reduction.identity())).toList();
    Operation last = op.block().getTerminator();
    Operation lowered = takeRegions(op, Scf.parallelBuilder(lower, upper, steps, initial));
    b.startAt(last);
    Operation reduce = Scf.reduce(b, last.getOperands());
    for (int i = 0; i < reductions.size(); i++) {
      Block block = reduce.getRegion(i).getEntry();
      b.moveToEnd(block);
      Scf.reduceReturn(
          b,
          reductions
              .get(i)
              .combine()
              .apply(block.getArgument(0), block.getArgument(1))
              .insert(b)
              .getResult(0));
    }
    b.erase(last);
    return lowered.getResults();
  }

  @Override
  public List<Value> visitYieldOp(YieldOp op) {
    throw op.error("is lowered with the op around it");
  }

  @Override
  public List<Value> visitLoadOp(LoadOp op) {
    return List.of(MemRef.load(b, op.memref(), arithmetic.results(op.indices())));
  }

  @Override
  public List<Value> visitStoreOp(StoreOp op) {
    return MemRef.store(b, op.value(), op.memref(), arithmetic.results(op.indices())).getResults();
  }

  @Override
  public List<Value> visitVectorLoadOp(VectorLoadOp op) {
    return vectorAccess("vector.load", List.of(op.memref()), op);
  }

  @Override
  public List<Value> visitVectorStoreOp(VectorStoreOp op) {
    return vectorAccess("vector.store", List.of(op.value(), op.memref()), op);
  }

  private List<Value> vectorAccess(String name, List<Value> first, Access op) {
    return b.insert(
            OperationState.of(OpDefinition.unregistered(name))
                .operands(
                    Stream.concat(first.stream(), arithmetic.results(op.indices()).stream())
                        .toList())
                .resultTypes(op.asOperation().getResultTypes())
                .location(b.location())
                .create())
        .getResults();
  }

  @Override
  public List<Value> visitPrefetchOp(PrefetchOp op) {
    return MemRef.prefetch(
            b,
            op.memref(),
            arithmetic.results(op.indices()),
            op.isWrite(),
            op.localityHint(),
            op.isDataCache())
        .getResults();
  }

  @Override
  public List<Value> visitDmaStartOp(DmaStartOp op) {
    IndexedMemRef source = indexed(op.source());
    IndexedMemRef target = indexed(op.target());
    List<Value> striding = op.striding();
    return (striding.isEmpty()
            ? MemRef.dmaStart(b, source, target, op.count(), indexed(op.tag()))
            : MemRef.dmaStart(
                b, source, target, op.count(), indexed(op.tag()), striding.get(0), striding.get(1)))
        .getResults();
  }

  @Override
  public List<Value> visitDmaWaitOp(DmaWaitOp op) {
    IndexedMemRef tag = indexed(op.tag());
    return MemRef.dmaWait(b, tag.memref(), tag.indices(), op.count()).getResults();
  }

  private IndexedMemRef indexed(MappedMemRef element) {
    return new IndexedMemRef(element.memref(), arithmetic.results(element.indices()));
  }
}
