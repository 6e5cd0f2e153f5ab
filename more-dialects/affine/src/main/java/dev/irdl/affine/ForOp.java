package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.affine.internal.maps.Extreme;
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
import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.builtin.syntax.Assignments;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.Speculatable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Runs its body for each index from the greatest result of one map up to, but without, the least
 * result of another. Values can be carried from one iteration to the next, and after the last they
 * are the results.
 */
@OpDef(
    name = "for",
    traits = {RecursiveEffects.class, AllocationScope.class})
public abstract class ForOp extends Operation
    implements AppliesMaps,
        LoopLike,
        Speculatable,
        RegionBranch.Carrying,
        HasIntegerRanges,
        Foldable,
        PartialSyntax {
  private static final String[] WRITTEN = {
    "lowerBoundMap", "upperBoundMap", "step", TrailingAttributes.SEGMENT_SIZES
  };

  /** The inputs of the lower bound. */
  @Operand
  @Index
  public abstract List<Value> lowerBoundOperands();

  /** The inputs of the upper bound. */
  @Operand
  @Index
  public abstract List<Value> upperBoundOperands();

  /** The carried values before the first iteration. */
  @Operand
  public abstract List<Value> initial();

  /** The map whose greatest result is the first index. */
  @Property
  public abstract AffineMapAttr lowerBoundMap();

  /** The map whose results the index stays below. */
  @Property
  public abstract AffineMapAttr upperBoundMap();

  /** The distance between indices, which must be positive when the loop runs. */
  @Property(storage = Index.class)
  public abstract long step();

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
  static List<Type> bodyTypes(List<Type> initial) {
    return Stream.concat(Stream.of(Types.INDEX), initial.stream()).toList();
  }

  /** Starts to build a loop between two bounds. */
  @Factory
  static ForOpBuilder forBuilder(
      AppliedMap lowerBound, AppliedMap upperBound, long step, List<? extends Value> initial) {
    return Affine.forBuilder(
        lowerBound.operands(),
        upperBound.operands(),
        initial,
        lowerBound.attribute(),
        upperBound.attribute(),
        step);
  }

  /** Returns the lower bound. */
  public AppliedMap lowerBound() {
    return AppliedMap.toFirstOf(lowerBoundMap(), lowerBoundOperands());
  }

  /** Returns the upper bound. */
  public AppliedMap upperBound() {
    return AppliedMap.toFirstOf(upperBoundMap(), upperBoundOperands());
  }

  /** Changes the bounds. */
  public void setBounds(AppliedMap lowerBound, AppliedMap upperBound) {
    setAttribute("lowerBoundMap", lowerBound.attribute());
    setAttribute("upperBoundMap", upperBound.attribute());
    setOperands("lowerBoundOperands", lowerBound.operands());
    setOperands("upperBoundOperands", upperBound.operands());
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
    return block().getArguments().subList(1, block().getArgumentCount());
  }

  /** Returns how often the body runs, if that is known. */
  public Optional<BigInteger> tripCount() {
    return tripCount(Match::constant);
  }

  private Optional<BigInteger> tripCount(Constants known) {
    OptionalLong from = Extreme.GREATEST.constant(lowerBound(), known);
    OptionalLong to = Extreme.LEAST.constant(upperBound(), known);
    if (from.isEmpty() || to.isEmpty() || step() <= 0) {
      return Optional.empty();
    }
    BigInteger span =
        BigInteger.valueOf(to.getAsLong()).subtract(BigInteger.valueOf(from.getAsLong()));
    return Optional.of(
        span.add(BigInteger.valueOf(step() - 1))
            .divide(BigInteger.valueOf(step()))
            .max(BigInteger.ZERO));
  }

  @Override
  public List<AppliedMap> appliedMaps() {
    return List.of(lowerBound(), upperBound());
  }

  @Override
  protected void verify(Verification check) {
    for (AppliedMap bound : appliedMaps()) {
      check.require(!bound.results().isEmpty(), "needs a result in the map of each bound");
    }
    OperandRules.verify(this, check);
  }

  @Override
  public List<Region> loopRegions() {
    return List.of(body());
  }

  @Override
  public boolean alwaysEnds() {
    return step() > 0;
  }

  @Override
  public boolean isSpeculatable() {
    // With a greater step, the index may wrap around.
    return step() == 1
        && Evaluation.isAlwaysDefined(lowerBoundMap().map())
        && Evaluation.isAlwaysDefined(upperBoundMap().map());
  }

  @Override
  public List<Successor> entries(Constants known) {
    Successor first = Successor.into(body()).passing(initial());
    Successor none = Successor.past().passing(initial());
    return tripCount(known)
        .map(trips -> List.of(trips.signum() > 0 ? first : none))
        .orElse(List.of(first, none));
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    List<Value> next = terminator.getOperands();
    return List.of(Successor.into(body()).passing(next), Successor.past().passing(next));
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    return defined.equals(index())
        ? Evaluation.counter(lowerBound(), upperBound(), step(), ranges)
        : IntegerRange.full(defined.getType());
  }

  /** Folds a loop that never runs, or that only hands on values from outside. */
  @Override
  public Fold fold() {
    Optional<BigInteger> trips = getResultCount() == 0 ? Optional.empty() : tripCount();
    if (trips.equals(Optional.of(BigInteger.ZERO))) {
      return Fold.toValues(initial());
    }
    if (!(block().getFirst() instanceof YieldOp last) || !alwaysEnds()) {
      return Fold.none();
    }
    List<Value> initial = initial();
    List<Value> results = new ArrayList<>();
    for (Value value : last.values()) {
      if (value instanceof BlockArgument argument && block().equals(argument.getBlock())) {
        int from = argument.getIndex() - 1;
        if (from < 0 || (from != results.size() && !trips.equals(Optional.of(BigInteger.ONE)))) {
          return Fold.none();
        }
        results.add(initial.get(from));
      } else if (trips.isPresent()) {
        results.add(value);
      } else {
        return Fold.none();
      }
    }
    return Fold.toValues(results);
  }

  @Canonicalize
  boolean simplifyBounds(Rewriter rewriter) {
    AppliedMap lower = Simplification.bound(lowerBound(), Extreme.GREATEST);
    AppliedMap upper = Simplification.bound(upperBound(), Extreme.LEAST);
    if (lower.equals(lowerBound()) && upper.equals(upperBound())) {
      return false;
    }
    rewriter.modify(this, () -> setBounds(lower, upper));
    return true;
  }

  @Override
  public boolean fitsSyntax() {
    return step() >= 0
        && lowerBound().operands().size() + upperBound().operands().size() + initial().size()
            == getOperandCount();
  }

  @Parse
  static ForOp parse(OpParser parser) {
    List<Argument> arguments = new ArrayList<>(List.of(parser.argument().withType(Types.INDEX)));
    parser.expect("=");
    AppliedMap lower = MapText.parse(parser, AffineSyntax::parseLowerBound);
    parser.expect("to");
    AppliedMap upper = MapText.parse(parser, AffineSyntax::parseUpperBound);
    boolean hasStep = parser.accept("step");
    if (hasStep && parser.at("-")) {
      throw parser.error("the step of a loop cannot be negative");
    }
    long step = hasStep ? parser.integer() : 1;
    List<Value> initial = List.of();
    if (parser.accept("iter_args")) {
      Assignments carried = Assignments.parse(parser);
      parser.expect("->");
      initial = carried.resolve(parser, parser.position(), parser.resultTypes());
      arguments.addAll(carried.typedLike(initial));
    }
    return forBuilder(lower, upper, step, initial)
        .body(parser.region(arguments))
        .withAttributes(TrailingAttributes.parse(parser, List.of(WRITTEN)))
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(' ').argument(index()).print(" = ");
    AffineSyntax.printLowerBound(printer, lowerBoundMap(), lowerBound().operands());
    AffineSyntax.printUpperBound(printer.print(" to "), upperBoundMap(), upperBound().operands());
    if (step() != 1) {
      printer.print(" step ").print(step());
    }
    if (getResultCount() > 0) {
      Assignments.print(printer, " iter_args", carried(), initial());
      printer.print(" -> (").typesOf(results()).print(')');
    }
    printer.print(' ').regionWithoutArguments(body()).attributesOf(this, WRITTEN);
  }
}
