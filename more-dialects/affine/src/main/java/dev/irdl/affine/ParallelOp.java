package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.affine.internal.maps.Renumbering;
import dev.irdl.affine.internal.maps.Simplification;
import dev.irdl.affine.internal.rules.OperandRules;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.memref.AtomicKind;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.Speculatable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs its body for each point of a grid, in any order or all at once. The values that the body
 * yields are reduced to the results.
 */
@OpDef(
    name = "parallel",
    traits = {RecursiveEffects.class, AllocationScope.class})
public abstract class ParallelOp extends Operation
    implements AppliesMaps, LoopLike, Speculatable, HasIntegerRanges, PartialSyntax {
  /** The inputs of the lower bounds, and then those of the upper bounds. */
  @Operand
  @Index
  public abstract List<Value> inputs();

  /** How the yielded values are combined into each result. */
  @Property
  public abstract List<AtomicKind> reductions();

  /** The lower bounds of all dimensions. A dimension starts at the greatest of its own. */
  @Property
  public abstract AffineMapAttr lowerBoundsMap();

  /** How many of the lower bounds belong to each dimension. */
  @Property
  public abstract DenseElementsAttr lowerBoundsGroups();

  /** The upper bounds of all dimensions. A dimension stays below all of its own. */
  @Property
  public abstract AffineMapAttr upperBoundsMap();

  /** How many of the upper bounds belong to each dimension. */
  @Property
  public abstract DenseElementsAttr upperBoundsGroups();

  /** The distance between the indices of each dimension, which must be positive when it runs. */
  @Property(storage = ArrayAttr.class)
  public abstract List<Long> steps();

  /** The outcome of each reduction. */
  @Result
  public abstract List<Value> results();

  /** One iteration, which takes an index for each dimension. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = YieldOp.class, implicit = true)
  public abstract Region body();

  @Infer("body")
  static List<Type> bodyTypes(List<Long> steps) {
    return Collections.nCopies(steps.size(), Types.INDEX);
  }

  /**
   * Starts to build a loop with bounds and a step for each dimension, and with a kind and a type
   * for each reduction.
   */
  @Factory
  static ParallelOpBuilder parallelBuilder(
      List<AppliedMap> lowerBounds,
      List<AppliedMap> upperBounds,
      List<Long> steps,
      List<AtomicKind> reductions,
      List<? extends Type> resultTypes) {
    AppliedMap lower = Renumbering.concat(lowerBounds);
    AppliedMap upper = Renumbering.concat(upperBounds);
    return Affine.parallelBuilder(
        operandsOf(lower, upper),
        reductions,
        lower.attribute(),
        sizesOf(lowerBounds),
        upper.attribute(),
        sizesOf(upperBounds),
        steps,
        resultTypes);
  }

  /** Inserts a loop with no reductions, in which each index counts from 0 to just below a size. */
  @Factory
  static ParallelOp parallel(IrBuilder builder, IndexList sizes) {
    return parallelBuilder(
            Collections.nCopies(sizes.size(), AppliedMap.of(0)),
            sizes.entries().stream()
                .map(
                    size ->
                        size.value() == null
                            ? AppliedMap.of(size.constant())
                            : AppliedMap.of(size.value()))
                .toList(),
            Collections.nCopies(sizes.size(), 1L),
            List.of(),
            List.of())
        .insert(builder);
  }

  private static List<Value> operandsOf(AppliedMap lower, AppliedMap upper) {
    return Stream.concat(lower.operands().stream(), upper.operands().stream()).toList();
  }

  private static DenseElementsAttr sizesOf(List<AppliedMap> bounds) {
    return DenseElementsAttr.ofLongs(
        RankedTensorType.of(List.of((long) bounds.size()), Types.I32),
        bounds.stream().mapToLong(bound -> bound.results().size()).toArray());
  }

  /** Returns the block of the body. */
  public Block block() {
    return body().getEntry();
  }

  /** Returns the index of each dimension, for use in the body. */
  public List<Value> indices() {
    return block().getArguments();
  }

  /** Returns the lower bound of each dimension. */
  public List<AppliedMap> lowerBounds() {
    return split(appliedMaps().get(0), lowerBoundsGroups());
  }

  /** Returns the upper bound of each dimension. */
  public List<AppliedMap> upperBounds() {
    return split(appliedMaps().get(1), upperBoundsGroups());
  }

  private static List<AppliedMap> split(AppliedMap all, DenseElementsAttr sizes) {
    List<AppliedMap> groups = new ArrayList<>();
    int start = 0;
    for (long size : sizes.toLongArray()) {
      groups.add(all.withResults(all.results().subList(start, start + (int) size)));
      start += (int) size;
    }
    return groups;
  }

  @Override
  public List<AppliedMap> appliedMaps() {
    AppliedMap lower = AppliedMap.toFirstOf(lowerBoundsMap(), inputs());
    return List.of(
        lower,
        AppliedMap.toFirstOf(
            upperBoundsMap(), inputs().subList(lower.operands().size(), getOperandCount())));
  }

  private void setBounds(AppliedMap lower, AppliedMap upper) {
    setAttribute("lowerBoundsMap", lower.attribute());
    setAttribute("upperBoundsMap", upper.attribute());
    replaceOperands(operandsOf(lower, upper));
  }

  @Override
  protected void verify(Verification check) {
    verifyGroups("lower", lowerBoundsGroups(), lowerBoundsMap(), check);
    verifyGroups("upper", upperBoundsGroups(), upperBoundsMap(), check);
    List<AtomicKind> kinds = reductions();
    check.require(
        kinds.size() == getResultCount(),
        "needs a reduction for each of its %s results, but has %s",
        getResultCount(),
        kinds.size());
    for (int i = 0; i < kinds.size(); i++) {
      Type type = getResult(i).getType();
      check.require(
          canReduce(kinds.get(i), type),
          "cannot reduce %s by %s",
          type,
          ParallelSyntax.nameOf(kinds.get(i)));
    }
    OperandRules.verify(this, check);
  }

  private void verifyGroups(
      String side, DenseElementsAttr sizes, AffineMapAttr map, Verification check) {
    int rank = block().getArgumentCount();
    check.require(
        sizes.type().elementType().equals(Types.I32) && sizes.size() == rank,
        "needs a group of %s bounds, counted by an i32, for each of its %s indices",
        side,
        rank);
    long[] counts = sizes.toLongArray();
    check.require(
        Arrays.stream(counts).allMatch(count -> count > 0),
        "needs at least one %s bound for each index",
        side);
    long total = Arrays.stream(counts).sum();
    check.require(
        total == map.map().results().size(),
        "has %s %s bounds in its groups, but %s in their map",
        total,
        side,
        map.map().results().size());
  }

  private static boolean canReduce(AtomicKind kind, Type type) {
    return switch (kind) {
      case ASSIGN -> true;
      case ADDF, MULF, MAXIMUMF, MINIMUMF -> type instanceof FloatType;
      case ADDI, MULI, ANDI, ORI -> type instanceof IntegerType;
      case MAXS, MINS ->
          type instanceof IntegerType integer
              && integer.signedness() == IntegerType.Signedness.SIGNED;
      case MAXU, MINU ->
          type instanceof IntegerType integer
              && integer.signedness() == IntegerType.Signedness.UNSIGNED;
      case MAXNUMF, MINNUMF, XORI -> false;
    };
  }

  @Override
  public List<Region> loopRegions() {
    return List.of(body());
  }

  @Override
  public boolean alwaysEnds() {
    return steps().stream().allMatch(step -> step > 0);
  }

  @Override
  public boolean isSpeculatable() {
    return steps().stream().allMatch(step -> step == 1)
        && Evaluation.isAlwaysDefined(lowerBoundsMap().map())
        && Evaluation.isAlwaysDefined(upperBoundsMap().map());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    if (!(defined instanceof BlockArgument index)) {
      return IntegerRange.full(defined.getType());
    }
    int i = index.getIndex();
    return Evaluation.counter(lowerBounds().get(i), upperBounds().get(i), steps().get(i), ranges);
  }

  @Canonicalize
  boolean simplifyBounds(Rewriter rewriter) {
    List<AppliedMap> simpler = appliedMaps().stream().map(Simplification::simplified).toList();
    if (simpler.equals(appliedMaps())) {
      return false;
    }
    rewriter.modify(this, () -> setBounds(simpler.get(0), simpler.get(1)));
    return true;
  }

  @Override
  public boolean fitsSyntax() {
    return !steps().contains(Long.MIN_VALUE)
        && appliedMaps().stream().mapToInt(bound -> bound.operands().size()).sum()
            == getOperandCount()
        && Stream.concat(lowerBounds().stream(), upperBounds().stream())
            .allMatch(Renumbering::readsBack);
  }

  @Override
  public void respell() {
    if (fitsSyntax()) {
      setBounds(asRead(lowerBounds()), asRead(upperBounds()));
      setAttribute("lowerBoundsGroups", sizesOf(lowerBounds()));
      setAttribute("upperBoundsGroups", sizesOf(upperBounds()));
    }
  }

  private static AppliedMap asRead(List<AppliedMap> bounds) {
    return Renumbering.concat(bounds.stream().map(Renumbering::asRead).toList());
  }

  @Parse
  static ParallelOp parse(OpParser parser) {
    return ParallelSyntax.parse(parser);
  }

  @Print
  void print(OpPrinter printer) {
    ParallelSyntax.print(this, printer);
  }
}
