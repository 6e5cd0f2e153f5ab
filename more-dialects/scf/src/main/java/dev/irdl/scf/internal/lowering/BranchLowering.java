package dev.irdl.scf.internal.lowering;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.cf.Cf;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ExecuteRegionOp;
import dev.irdl.scf.IfOp;
import dev.irdl.scf.IndexSwitchOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns the ops that run one of their regions once into branches. */
public final class BranchLowering {
  private BranchLowering() {}

  static void lower(IfOp op, Rewriter rewriter) {
    BlockSplice splice = new BlockSplice(op, rewriter);
    Block ifTrue = splice.adopt(op.thenRegion(), splice.rest());
    Block ifFalse =
        op.elseRegion().isEmpty() ? splice.rest() : splice.adopt(op.elseRegion(), splice.rest());
    Cf.condBr(splice.atStart(), op.condition(), ifTrue, ifFalse);
    splice.finish();
  }

  static void lower(IndexSwitchOp op, Rewriter rewriter) {
    // All 64 bits, so that a large index is not taken for a case that has the same low ones.
    Value selector = Arith.indexCast(rewriter, op.selector(), Types.I64);
    BlockSplice splice = new BlockSplice(op, rewriter);
    List<Block> cases = new ArrayList<>();
    for (Region region : op.caseRegions()) {
      cases.add(splice.adopt(region, splice.rest()));
    }
    Block fallback = splice.adopt(op.defaultRegion(), splice.rest());
    Cf.switchOp(
        splice.atStart(),
        selector,
        fallback,
        List.of(),
        op.cases(),
        cases,
        Collections.nCopies(cases.size(), List.of()));
    splice.finish();
  }

  public static void lower(ExecuteRegionOp op, Rewriter rewriter) {
    BlockSplice splice = new BlockSplice(op, rewriter);
    Block entry = splice.adopt(op.body(), splice.rest());
    Cf.br(splice.atStart(), entry);
    splice.finish();
  }
}
