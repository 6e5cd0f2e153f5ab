package dev.irdl.scf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.I1;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.rewrite.Bodies;
import dev.irdl.scf.internal.rewrite.IfMerging;
import dev.irdl.scf.internal.rewrite.IfPatterns;
import dev.irdl.scf.internal.rewrite.YieldPatterns;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.Speculatable;
import java.util.List;
import java.util.Optional;

/** Runs one of two regions, as a condition decides. Its results are what that region yields. */
@OpDef(
    name = "if",
    traits = {RecursiveEffects.class, ScfFlattener.class})
public abstract class IfOp extends Operation implements Speculatable, RegionBranch.Carrying {
  /** What decides. */
  @Operand
  @I1
  public abstract Value condition();

  /** Changes what decides. */
  public abstract void setCondition(Value condition);

  /** What the region that ran has yielded. */
  @Result
  public abstract List<Value> results();

  /** What runs if the condition holds. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {},
      terminator = YieldOp.class,
      implicit = true)
  public abstract Region thenRegion();

  /** What runs otherwise. It needs no block unless there are results. */
  @RegionDef(
      maxBlocks = 1,
      arguments = {},
      terminator = YieldOp.class,
      implicit = true)
  public abstract Region elseRegion();

  /**
   * Inserts an {@code scf.if}. With results, it has two empty blocks that you end with a yield
   * each. Without, it has only the first, which already ends with one.
   */
  @Factory("ifOp")
  static IfOp create(IrBuilder builder, Value condition, List<? extends Type> resultTypes) {
    IfOp op = Scf.ifBuilder(condition, resultTypes).insert(builder);
    if (!resultTypes.isEmpty()) {
      op.ensureElseBlock();
    }
    return op;
  }

  /** Inserts an {@code scf.if}, as the overload that takes a list of types does. */
  @Factory("ifOp")
  static IfOp create(IrBuilder builder, Value condition, Type... resultTypes) {
    return create(builder, condition, List.of(resultTypes));
  }

  /** Returns the block that runs if the condition holds. */
  public Block thenBlock() {
    return thenRegion().getEntry();
  }

  /** Returns the block that runs otherwise, if there is one. */
  public Optional<Block> elseBlock() {
    return Optional.ofNullable(elseRegion().getFirst());
  }

  /** Returns the block that runs otherwise. A new one ends with a yield if there are no results. */
  public Block ensureElseBlock() {
    return elseRegion().isEmpty() ? Bodies.addBranch(this, elseRegion()) : elseRegion().getEntry();
  }

  @Override
  public boolean isSpeculatable() {
    return true;
  }

  @Override
  public List<Successor> entries(Constants known) {
    Successor then = Successor.into(thenRegion());
    Successor otherwise = elseRegion().isEmpty() ? Successor.past() : Successor.into(elseRegion());
    return known.of(condition()).orElse(null) instanceof IntegerAttr truth
        ? List.of(truth.isZero() ? otherwise : then)
        : List.of(then, otherwise);
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    return List.of(Successor.past().passing(terminator.getOperands()));
  }

  @Override
  public void prepareToCarry() {
    ensureElseBlock();
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        getResultCount() == 0 || !elseRegion().isEmpty(),
        "has results, so it needs an else region");
  }

  @Canonicalize
  boolean resolveConstantCondition(Rewriter rewriter) {
    return IfPatterns.resolveConstantCondition(this, rewriter);
  }

  @Canonicalize
  boolean dropNegation(Rewriter rewriter) {
    return IfPatterns.dropNegation(this, rewriter);
  }

  @Canonicalize
  boolean mergeNeighbours(Rewriter rewriter) {
    return IfMerging.mergeNeighbours(this, rewriter);
  }

  @Canonicalize
  boolean propagateCondition(Rewriter rewriter) {
    return IfPatterns.propagateCondition(this, rewriter);
  }

  @Canonicalize
  boolean forwardResults(Rewriter rewriter) {
    return YieldPatterns.forwardResults(this, rewriter);
  }

  @Canonicalize
  boolean selectResults(Rewriter rewriter) {
    return IfPatterns.selectResults(this, rewriter);
  }

  @Canonicalize
  boolean dropUnusedResults(Rewriter rewriter) {
    return YieldPatterns.dropUnusedResults(this, rewriter);
  }

  @Canonicalize
  boolean dropEmptyElse(Rewriter rewriter) {
    return IfPatterns.dropEmptyElse(this, rewriter);
  }

  @Canonicalize
  boolean mergeNested(Rewriter rewriter) {
    return IfMerging.mergeNested(this, rewriter);
  }

  @Parse
  static IfOp parse(OpParser parser) {
    Value condition = parser.resolve(parser.operand(), Types.I1);
    return Scf.ifBuilder(condition, parser.optionalArrowTypes())
        .thenRegion(Bodies.parse(parser, List.of()))
        .elseRegion(parser.accept("else") ? Bodies.parse(parser, List.of()) : new Region())
        .withAttributes(parser.optionalAttributes())
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(' ').print(condition());
    if (getResultCount() > 0) {
      printer.print(" -> (").typesOf(results()).print(')');
    }
    printer.print(' ').region(thenRegion());
    if (!elseRegion().isEmpty()) {
      printer.print(" else ").region(elseRegion());
    }
    printer.attributesOf(this);
  }
}
