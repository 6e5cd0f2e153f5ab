package dev.irdl.scf;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Option;
import dev.irdl.pass.Pass;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effects;
import dev.irdl.trait.YieldsToParent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The pass {@code convert-scf-to-cf}, which turns loops and conditionals into blocks and branches.
 * Parallel loops become sequential.
 *
 * <p>It fails, and changes nothing, if an op stands in a region that must stay one block, may be
 * {@linkplain YieldsToParent left early}, or is an {@code scf.forall} with shared tensors.
 */
public final class ConvertScfToCf implements Pass {
  private static final Option<Boolean> ALLOW_PATTERN_ROLLBACK =
      Option.flag("allow-pattern-rollback", true, "Either value holds, as nothing is ever undone");

  /** Creates the pass. */
  public ConvertScfToCf() {}

  @Override
  public String name() {
    return "convert-scf-to-cf";
  }

  @Override
  public String description() {
    return "Turn scf's loops and conditionals into cf's branches";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(ALLOW_PATTERN_ROLLBACK);
  }

  @Override
  public void run(Operation root) {
    List<Operation> ops = new ArrayList<>();
    Effects.Cache exits = new Effects.Cache();
    root.walkPostOrder(
        op -> {
          if (isLowered(op) && !op.equals(root)) {
            requireLowerable(op, root, exits);
            ops.add(op);
          }
        });
    // Outer ops first, so that each body is still one block. Later ops first, so that splitting a
    // block moves no op twice.
    Collections.reverse(ops);
    Rewriter rewriter = new Rewriter();
    for (Operation op : ops) {
      rewriter.startAt(op);
      lower(op, rewriter);
    }
  }

  private static boolean isLowered(Operation op) {
    return op instanceof ForOp
        || op instanceof IfOp
        || op instanceof WhileOp
        || op instanceof ParallelOp
        || op instanceof ForallOp
        || op instanceof IndexSwitchOp
        || op instanceof ExecuteRegionOp;
  }

  private static void requireLowerable(Operation op, Operation root, Effects.Cache exits) {
    if (exits.mayLeave(op)) {
      throw op.error(
          "cannot become branches, as a terminator within it may leave it early; lower that first, or give it the trait YieldsToParent if it only yields");
    }
    if (op instanceof ForallOp && op.getResultCount() > 0) {
      throw op.error(
          "cannot become branches while it has shared tensors; turn those into buffers first");
    }
    Operation parent = requireNonNull(op.getParentOp());
    Operation holder =
        parent instanceof ReduceOp && !parent.equals(root)
            ? requireNonNull(parent.getParentOp())
            : parent;
    if ((!isLowered(holder) || holder.equals(root)) && !Splice.hasRoom(op)) {
      throw op.error(
          "cannot become branches, as the '"
              + parent.getName()
              + "' around it can hold only one block");
    }
  }

  private static void lower(Operation op, Rewriter rewriter) {
    if (op instanceof ForOp loop) {
      LoopLowering.lower(loop, rewriter);
    } else if (op instanceof WhileOp loop) {
      LoopLowering.lower(loop, rewriter);
    } else if (op instanceof ParallelOp loop) {
      LoopLowering.lower(loop, rewriter);
    } else if (op instanceof ForallOp loop) {
      LoopLowering.lower(loop, rewriter);
    } else if (op instanceof IfOp conditional) {
      BranchLowering.lower(conditional, rewriter);
    } else if (op instanceof IndexSwitchOp choice) {
      BranchLowering.lower(choice, rewriter);
    } else {
      BranchLowering.lower((ExecuteRegionOp) op, rewriter);
    }
  }
}
