package dev.irdl.scf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.syntax.Assignments;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.rewrite.WhilePatterns;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import java.util.List;

/**
 * Runs two regions in turn until the first says to stop. A while loop has its test in the first and
 * its body in the second; a do-while loop has both in the first.
 */
@OpDef(
    name = "while",
    traits = {RecursiveEffects.class, ScfFlattener.class})
public abstract class WhileOp extends Operation implements LoopLike, RegionBranch.Carrying {
  /** The arguments of the first region when it first runs. */
  @Operand
  public abstract List<Value> initial();

  /** What the first region passed on when it stopped the loop. */
  @Result
  public abstract List<Value> results();

  /** The region that runs at least once, and ends with the condition. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = ConditionOp.class)
  public abstract Region before();

  /** The region that takes what the first passes on, and yields that one's next arguments. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = YieldOp.class)
  public abstract Region after();

  @Infer("before")
  static List<Type> beforeTypes(List<Type> initial) {
    return initial;
  }

  @Infer("after")
  static List<Type> afterTypes(List<Type> results) {
    return results;
  }

  /** Returns the block of the first region. */
  public Block beforeBlock() {
    return before().getEntry();
  }

  /** Returns the block of the second region. */
  public Block afterBlock() {
    return after().getEntry();
  }

  /** Returns the op that ends the first region. */
  public ConditionOp conditionOp() {
    return (ConditionOp) beforeBlock().getTerminator();
  }

  @Override
  public List<Region> loopRegions() {
    return getRegions();
  }

  @Override
  public List<Successor> entries(Constants known) {
    return List.of(Successor.into(before()).passing(initial()));
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    if (!(terminator instanceof ConditionOp test)) {
      return List.of(Successor.into(before()).passing(terminator.getOperands()));
    }
    Successor again = Successor.into(after()).passing(test.values());
    Successor done = Successor.past().passing(test.values());
    return known.of(test.condition()).orElse(null) instanceof IntegerAttr truth
        ? List.of(truth.isZero() ? done : again)
        : List.of(again, done);
  }

  @Canonicalize
  boolean forwardArguments(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && WhilePatterns.forwardArguments(this, rewriter);
  }

  @Canonicalize
  boolean forwardPassedValues(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && WhilePatterns.forwardPassedValues(this, rewriter);
  }

  @Canonicalize
  boolean propagateCondition(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && WhilePatterns.propagateCondition(this, rewriter);
  }

  @Canonicalize
  boolean dropUnusedCarried(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && WhilePatterns.dropUnusedCarried(this, rewriter);
  }

  @Canonicalize
  boolean sinkGuardedCode(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && WhilePatterns.sinkGuardedCode(this, rewriter);
  }

  @Parse
  static WhileOp parse(OpParser parser) {
    Assignments carried = parser.at("(") ? Assignments.parse(parser) : Assignments.NONE;
    parser.expect(":");
    int position = parser.position();
    FunctionType type = parser.type(FunctionType.class);
    List<Value> initial = carried.resolve(parser, position, type.inputs());
    Region before = parser.region(carried.typedLike(initial));
    parser.expect("do");
    return Scf.whileBuilder(initial, type.results())
        .before(before)
        .after(parser.region())
        .withAttributes(parser.optionalAttributesWithKeyword())
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    Assignments.print(printer, " ", beforeBlock().getArguments(), initial());
    printer.print(" : ").functionType(getOperandTypes(), getResultTypes());
    printer.print(' ').regionWithoutArguments(before()).print(" do ").region(after());
    printer.attributesWithKeywordOf(this);
  }
}
