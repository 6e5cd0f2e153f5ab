package dev.irdl.rewrite;

import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import java.util.List;

/** A builder that also changes and erases ops, and so lets a driver see every change. */
public class Rewriter extends IrBuilder {
  /** Creates a rewriter with no insertion point. */
  public Rewriter() {}

  /** Replaces each result of an op with a value, and erases the op. */
  public void replace(Operation op, List<? extends Value> replacements) {
    op.replaceAllUsesWith(replacements);
    erase(op);
  }

  /** Replaces the only result of an op with a value, and erases the op. */
  public final void replace(Operation op, Value replacement) {
    replace(op, List.of(replacement));
  }

  /**
   * Replaces the results of an op with those of another, which has been inserted, and erases the
   * op.
   */
  public final void replace(Operation op, Operation replacement) {
    replace(op, replacement.getResults());
  }

  /** Makes every use of a value a use of another. */
  public final void replaceAllUses(Value from, Value to) {
    for (Use use : from.getUses()) {
      modify(use.getOwner(), () -> use.set(to));
    }
  }

  /** Erases an op whose results have no uses. */
  public void erase(Operation op) {
    op.erase();
  }

  /** Runs code that changes an op in place: its operands, properties, successors or regions. */
  public void modify(Operation op, Runnable change) {
    change.run();
  }

  /** Moves an op to just before another. */
  public final void moveOpBefore(Operation op, Operation anchor) {
    modify(op, () -> op.moveBefore(anchor));
  }

  /**
   * Moves all ops of a block to just before an op, with values for the block's arguments, and
   * erases the block.
   */
  public final void inlineBefore(Block source, Operation anchor, List<? extends Value> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      replaceAllUses(source.getArgument(i), arguments.get(i));
    }
    for (Operation op : source) {
      moveOpBefore(op, anchor);
    }
    source.erase();
  }

  /**
   * Moves all ops of a block to the end of another, with values for the block's arguments, and
   * erases the block.
   */
  public final void inlineAtEnd(Block source, Block target, List<? extends Value> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      replaceAllUses(source.getArgument(i), arguments.get(i));
    }
    for (Operation op : source) {
      modify(op, () -> op.moveToEnd(target));
    }
    source.erase();
  }
}
