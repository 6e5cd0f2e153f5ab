package dev.irdl.scf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.rewrite.Bodies;
import dev.irdl.scf.internal.rewrite.ParallelPatterns;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.RecursiveEffects;
import java.util.List;

/**
 * Runs its body for each point of a grid, in any order or all at once. The body can offer values,
 * which are reduced to the results.
 */
@OpDef(
    name = "parallel",
    traits = {RecursiveEffects.class, AllocationScope.class})
public abstract class ParallelOp extends Operation implements HasIntegerRanges, LoopLike {
  /** The first index of each dimension. */
  @Operand
  @Index
  public abstract List<Value> lowerBounds();

  /** The number that each index stays below. */
  @Operand
  @Index
  public abstract List<Value> upperBounds();

  /** The distance between the indices of each dimension, which must be positive. */
  @Operand
  @Index
  public abstract List<Value> steps();

  /** The value that each reduction starts from. */
  @Operand
  public abstract List<Value> initial();

  /** The outcome of each reduction. */
  @Result
  public abstract List<Value> results();

  /** One iteration, which takes an index for each dimension. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = ReduceOp.class, implicit = true)
  public abstract Region body();

  @Infer("results")
  static List<Type> resultTypes(List<Type> initial) {
    return initial;
  }

  @Infer("body")
  static List<Type> bodyTypes(List<Type> steps) {
    return steps;
  }

  /** Returns the block of the body. */
  public Block block() {
    return body().getEntry();
  }

  /** Returns the index of each dimension, for use in the body. */
  public List<Value> indices() {
    return block().getArguments();
  }

  /** Returns the op that ends the body. */
  public ReduceOp reduceOp() {
    return (ReduceOp) block().getTerminator();
  }

  @Override
  public boolean alwaysEnds() {
    return true;
  }

  @Override
  public List<Region> loopRegions() {
    return List.of(body());
  }

  @Override
  protected void verify(Verification check) {
    List<Value> steps = steps();
    check.require(!steps.isEmpty(), "needs at least one dimension");
    check.require(
        lowerBounds().size() == steps.size() && upperBounds().size() == steps.size(),
        "needs a lower and an upper bound for each of its %s steps",
        steps.size());
    for (Value step : steps) {
      long size = Match.integer(step).orElse(1);
      check.require(size > 0, "needs positive steps, but has %s", size);
    }
  }

  @Canonicalize
  boolean dropShortDimensions(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && ParallelPatterns.dropShortDimensions(this, rewriter);
  }

  @Canonicalize
  boolean mergeNested(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && ParallelPatterns.mergeNested(this, rewriter);
  }

  @Parse
  static ParallelOp parse(OpParser parser) {
    List<Argument> indices = Bodies.parseIndices(parser);
    List<Value> lower = parseDimensions(parser, "=", indices.size());
    List<Value> upper = parseDimensions(parser, "to", indices.size());
    List<Value> steps = parseDimensions(parser, "step", indices.size());
    List<OperandRef> initial = parser.accept("init") ? parser.operands("(", ")") : List.of();
    return Scf.parallelBuilder(
            lower, upper, steps, parser.resolve(initial, parser.optionalArrowTypes()))
        .body(Bodies.parse(parser, indices))
        .withAttributes(TrailingAttributes.parse(parser, List.of(TrailingAttributes.SEGMENT_SIZES)))
        .build();
  }

  private static List<Value> parseDimensions(OpParser parser, String introducer, int rank) {
    parser.expect(introducer);
    int position = parser.position();
    List<OperandRef> operands = parser.operands("(", ")");
    if (operands.size() != rank) {
      throw parser.error(
          position,
          "expected a value for each of the " + rank + " indices, but found " + operands.size());
    }
    return parser.resolve(operands, Types.INDEX);
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(" (").values(indices()).print(") = (").values(lowerBounds());
    printer.print(") to (").values(upperBounds()).print(") step (").values(steps()).print(')');
    if (getResultCount() > 0) {
      printer.print(" init (").values(initial()).print(')').optionalArrowTypes(getResultTypes());
    }
    printer.print(' ').regionWithTerminator(body()).attributesOf(this);
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    return defined instanceof BlockArgument index
        ? IntegerRange.countingSigned(
            ranges.of(lowerBounds().get(index.getIndex())),
            ranges.of(upperBounds().get(index.getIndex())),
            ranges.of(steps().get(index.getIndex())))
        : IntegerRange.full(defined.getType());
  }
}
