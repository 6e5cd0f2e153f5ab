package dev.irdl.scf;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.syntax.Assignments;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.check.Index;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.rewrite.ForPatterns;
import dev.irdl.scf.internal.rewrite.IndexRange;
import dev.irdl.scf.internal.rewrite.Lists;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.Speculatable;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Runs its body for each index from a lower bound up to, but without, an upper bound. Values can be
 * carried from one iteration to the next, and after the last they are the results.
 */
@OpDef(
    name = "for",
    traits = {RecursiveEffects.class, AllocationScope.class, ScfFlattener.class})
public abstract class ForOp extends Operation
    implements HasIntegerRanges, LoopLike, Speculatable, RegionBranch.Carrying {
  private static final String UNSIGNED = "unsignedCmp";

  /** The type of the index. */
  @Var
  @AnyOf({SignlessInteger.class, Index.class})
  @interface T {}

  /** The first index. */
  @Operand
  @T
  public abstract Value lowerBound();

  /** The number that the index stays below. */
  @Operand
  @T
  public abstract Value upperBound();

  /** The distance between indices, which must be positive. */
  @Operand
  @T
  public abstract Value step();

  /** The carried values before the first iteration. */
  @Operand
  public abstract List<Value> initial();

  /** Whether the bounds and the step are read as unsigned numbers. */
  @Property(name = UNSIGNED)
  public abstract boolean unsigned();

  /** The carried values after the last iteration. */
  @Result
  public abstract List<Value> results();

  /** One iteration. It takes the index and the carried values, and yields the next of those. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = YieldOp.class, implicit = true)
  public abstract Region body();

  @Infer("results")
  static List<Type> resultTypes(List<Type> initial) {
    return initial;
  }

  @Infer("body")
  static List<Type> bodyTypes(Type lowerBound, List<Type> initial) {
    return Lists.concat(List.of(lowerBound), initial);
  }

  /** Returns the block of the body. */
  public Block block() {
    return body().getEntry();
  }

  /** Returns the index, for use in the body. */
  public Value index() {
    return block().getArgument(0);
  }

  /** Returns the carried values, for use in the body. */
  public List<Value> carried() {
    return Lists.from(block().getArguments(), 1);
  }

  /** Returns how often the body runs, if that is known. */
  public Optional<BigInteger> tripCount() {
    return IndexRange.of(this).tripCount();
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
  public boolean isSpeculatable() {
    // MLIR lowers a loop whose index wraps to one that may never end.
    return !IndexRange.mayWrap(this);
  }

  @Override
  public List<Successor> entries(Constants known) {
    Successor first = Successor.into(body()).passing(initial());
    Successor none = Successor.past().passing(initial());
    if (known.of(lowerBound()).orElse(null) instanceof IntegerAttr from
        && known.of(upperBound()).orElse(null) instanceof IntegerAttr to) {
      int order =
          unsigned()
              ? from.unsignedValue().compareTo(to.unsignedValue())
              : from.signedValue().compareTo(to.signedValue());
      return List.of(order < 0 ? first : none);
    }
    return List.of(first, none);
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    List<Value> next = terminator.getOperands();
    return List.of(Successor.into(body()).passing(next), Successor.past().passing(next));
  }

  @Canonicalize
  boolean resolveShortLoop(Rewriter rewriter) {
    return ForPatterns.resolveShortLoop(this, rewriter);
  }

  @Canonicalize
  boolean forwardCarried(Rewriter rewriter) {
    return ForPatterns.forwardCarried(this, rewriter);
  }

  @Canonicalize
  boolean dropUnusedCarried(Rewriter rewriter) {
    return ForPatterns.dropUnusedCarried(this, rewriter);
  }

  @Parse
  static ForOp parse(OpParser parser) {
    boolean unsigned = parser.accept("unsigned");
    Argument index = parser.argument();
    if (index.location() != null) {
      throw parser.error(index.name().position(), "the index of a loop cannot have a location");
    }
    parser.expect("=");
    OperandRef lower = parser.operand();
    parser.expect("to");
    OperandRef upper = parser.operand();
    parser.expect("step");
    OperandRef step = parser.operand();
    Assignments carried = Assignments.NONE;
    List<Value> initial = List.of();
    if (parser.accept("iter_args")) {
      carried = Assignments.parse(parser);
      parser.expect("->");
      initial = carried.resolve(parser, parser.position(), parser.resultTypes());
    }
    Type type = parser.accept(":") ? parser.type() : Types.INDEX;
    return Scf.forBuilder(
            parser.resolve(lower, type),
            parser.resolve(upper, type),
            parser.resolve(step, type),
            initial)
        .unsigned(unsigned)
        .body(
            parser.region(Lists.concat(List.of(index.withType(type)), carried.typedLike(initial))))
        .withAttributes(TrailingAttributes.parse(parser, unsigned ? List.of(UNSIGNED) : List.of()))
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(unsigned() ? " unsigned " : " ").print(index()).print(" = ").print(lowerBound());
    printer.print(" to ").print(upperBound()).print(" step ").print(step());
    if (getResultCount() > 0) {
      Assignments.print(printer, " iter_args", carried(), initial());
      printer.print(" -> (").typesOf(results()).print(')');
    }
    if (!(index().getType() instanceof IndexType)) {
      printer.print("  : ").print(index().getType()); // MLIR writes two spaces.
    }
    printer.print(' ').regionWithoutArguments(body()).attributesOf(this, UNSIGNED);
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    if (!defined.equals(index())) {
      return IntegerRange.full(defined.getType());
    }
    IntegerRange from = ranges.of(lowerBound());
    IntegerRange to = ranges.of(upperBound());
    return unsigned()
        ? IntegerRange.countingUnsigned(from, to, ranges.of(step()))
        : IntegerRange.countingSigned(from, to, ranges.of(step()));
  }
}
