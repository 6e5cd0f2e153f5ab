package dev.irdl.cf;

import static java.util.Objects.requireNonNull;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.List;

/** Continues at another block. */
@OpDef(
    name = "br",
    traits = Pure.class,
    format = "$destination (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
public abstract class BranchOp extends Operation {
  /** The block to continue at. */
  @SuccessorDef(operands = "arguments")
  public abstract Block destination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> arguments();

  /** Joins this block and its destination, if nothing else leads there. */
  @Canonicalize
  boolean mergeDestination(Rewriter rewriter) {
    Block block = requireNonNull(getBlock());
    Block destination = destination();
    if (destination.equals(block) || destination.getOnlyIncomingEdge() == null) {
      return false;
    }
    // The head of a chain takes in all its blocks, so that no op is moved twice.
    Edge entry = block.getOnlyIncomingEdge();
    if (entry != null && entry.getOwner() instanceof BranchOp) {
      return false;
    }
    List<Value> arguments = arguments();
    for (Value argument : arguments) {
      if (destination.equals(argument.getBlock())) {
        return false; // A value that depends on itself, in a loop that is never entered.
      }
    }
    rewriter.erase(this);
    rewriter.inlineAtEnd(destination, block, arguments);
    return true;
  }

  @Canonicalize
  boolean skipForwardingBlocks(Rewriter rewriter) {
    return BranchPatterns.skipForwardingBlocks(this, rewriter);
  }
}
