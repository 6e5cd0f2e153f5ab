package dev.irdl.cf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.arith.Arith;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.I1;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConditionalBranch;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Continues at one of two blocks, as a condition decides. */
@OpDef(
    name = "cond_br",
    traits = Pure.class,
    format =
        """
        $condition (`weights` `(` $branch_weights^ `)`)? `,`
        $trueDestination (`(` $trueArguments^ `:` type($trueArguments) `)`)? `,`
        $falseDestination (`(` $falseArguments^ `:` type($falseArguments) `)`)? attr-dict
        """)
public abstract class CondBranchOp extends Operation implements ConditionalBranch {
  /** What decides. */
  @Operand
  @I1
  public abstract Value condition();

  /** The block to continue at if the condition holds. */
  @SuccessorDef(operands = "trueArguments")
  public abstract Block trueDestination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> trueArguments();

  /** The block to continue at otherwise. */
  @SuccessorDef(operands = "falseArguments")
  public abstract Block falseDestination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> falseArguments();

  /** How likely each destination is relative to the other, as unsigned numbers. */
  @Property(name = "branch_weights")
  public abstract Optional<List<Integer>> weights();

  /** Inserts a {@code cf.cond_br} to blocks that take no arguments. */
  @Factory("condBr")
  static CondBranchOp create(
      IrBuilder builder, Value condition, Block trueDestination, Block falseDestination) {
    return Cf.condBr(builder, condition, trueDestination, List.of(), falseDestination, List.of());
  }

  @Override
  public Optional<Edge> takenEdge(RegionBranch.Constants known) {
    return known.of(condition()).orElse(null) instanceof IntegerAttr truth
        ? Optional.of(getEdge(truth.isZero() ? 1 : 0))
        : Optional.empty();
  }

  @Override
  protected void verify(Verification check) {
    List<Integer> weights = weights().orElse(List.of());
    if (!weights.isEmpty()) {
      check.require(
          weights.size() == 2,
          "needs a weight for each of its 2 destinations, but has %s",
          weights.size());
      check.require(weights.get(0) != 0 || weights.get(1) != 0, "needs a weight that is not zero");
    }
  }

  @Canonicalize
  boolean resolveConstantCondition(Rewriter rewriter) {
    if (!(ConstantLike.valueOf(condition()) instanceof IntegerAttr known)) {
      return false;
    }
    BranchPatterns.replaceWithJump(getEdge(known.isZero() ? 1 : 0), rewriter);
    return true;
  }

  @Canonicalize
  boolean skipForwardingBlocks(Rewriter rewriter) {
    return BranchPatterns.skipForwardingBlocks(this, rewriter);
  }

  /** BranchPatterns to a block that both edges lead to, and selects the arguments that differ. */
  @Canonicalize
  boolean joinEdges(Rewriter rewriter) {
    Block destination = trueDestination();
    if (!destination.equals(falseDestination())) {
      return false;
    }
    List<Value> arguments = new ArrayList<>(trueArguments());
    List<Value> otherwise = falseArguments();
    // Selects pay only if the destination can then be merged into this block.
    if (!arguments.equals(otherwise) && destination.getIncomingEdges().size() > 2) {
      return false;
    }
    for (int i = 0; i < arguments.size(); i++) {
      if (!arguments.get(i).equals(otherwise.get(i))) {
        arguments.set(i, Arith.select(rewriter, condition(), arguments.get(i), otherwise.get(i)));
      }
    }
    Cf.br(rewriter, destination, arguments);
    rewriter.erase(this);
    return true;
  }

  /** Makes the condition a constant in a block that only one of the edges leads to. */
  @Canonicalize
  boolean propagateCondition(Rewriter rewriter) {
    if (condition().hasOneUse()) {
      return false;
    }
    boolean changed = assumeCondition(trueDestination(), true, rewriter);
    return assumeCondition(falseDestination(), false, rewriter) || changed;
  }

  private boolean assumeCondition(Block block, boolean truth, Rewriter rewriter) {
    if (block.getOnlyIncomingEdge() == null) {
      return false;
    }
    Value condition = condition();
    List<Use> uses = new ArrayList<>();
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      for (int i = 0; i < op.getOperandCount(); i++) {
        if (op.getOperand(i).equals(condition)) {
          uses.add(op.getUse(i));
        }
      }
    }
    if (uses.isEmpty()) {
      return false;
    }
    Value constant = Arith.constant(rewriter, truth);
    for (Use use : uses) {
      rewriter.modify(use.getOwner(), () -> use.set(constant));
    }
    return true;
  }
}
