package dev.irdl.scf.internal.lowering;

import dev.irdl.cf.Cf;
import dev.irdl.cf.CondBranchOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ExecuteRegionOp;
import dev.irdl.scf.ForOp;
import dev.irdl.scf.IfOp;
import dev.irdl.scf.IndexSwitchOp;
import dev.irdl.scf.WhileOp;
import java.util.function.Predicate;

/** Lowers one op, and leaves those within it as they are. */
public final class Flattening {
  private Flattening() {}

  public static void apply(Operation op, Predicate<Operation> isLowered) {
    Rewriter rewriter = new Rewriter();
    rewriter.startAt(op);
    if (op instanceof ForOp loop) {
      StackAllocations.moveOutOf(loop, isLowered);
      LoopLowering.lower(loop, rewriter);
    } else if (op instanceof WhileOp loop) {
      lowerWhile(loop, rewriter);
    } else if (op instanceof IfOp conditional) {
      BranchLowering.lower(conditional, rewriter);
    } else if (op instanceof IndexSwitchOp choice) {
      BranchLowering.lower(choice, rewriter);
    } else {
      BranchLowering.lower((ExecuteRegionOp) op, rewriter);
    }
  }

  /** A {@code while (true)} gets no way out, so what follows it is reached only by a break. */
  private static void lowerWhile(WhileOp loop, Rewriter rewriter) {
    Block header = loop.beforeBlock();
    LoopLowering.lower(loop, rewriter);
    CondBranchOp test = (CondBranchOp) header.getTerminator();
    if (Match.integer(test.condition()).orElse(0) != 0) {
      rewriter.startAt(test);
      Cf.br(rewriter, test.trueDestination(), test.trueArguments());
      rewriter.erase(test);
    }
  }
}
