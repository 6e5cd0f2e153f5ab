package dev.irdl.affine.internal.rules;

import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.AppliesMaps;
import dev.irdl.affine.ApplyOp;
import dev.irdl.affine.internal.lowering.AffineLowering;
import dev.irdl.affine.internal.maps.Renumbering;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.passes.Repair;

/**
 * Mends ops whose operands a rewrite has left with the wrong role. An {@code affine.apply} takes a
 * symbol as a dimension if it can, and any other op is lowered.
 */
public final class OperandRepair implements Repair {
  @Override
  public void apply(Operation root) {
    // A mended op changes the roles of its values, which an earlier block may use.
    boolean changed = true;
    while (changed) {
      changed = false;
      Roles roles = new Roles();
      for (Operation op : Walk.preOrder(root)) {
        if (op instanceof AppliesMaps user
            && !op.equals(root)
            && !op.isErased()
            && OperandRules.findError(user, roles) != null) {
          mend(op, roles);
          changed = true;
        }
      }
    }
  }

  private static void mend(Operation op, Roles roles) {
    if (op instanceof ApplyOp apply) {
      AppliedMap demoted =
          Renumbering.byRoles(apply.applied(), value -> roles.of(value, op)).orElse(null);
      if (demoted != null) {
        apply.setMap(AffineMapAttr.of(demoted.map()));
        apply.replaceOperands(demoted.operands());
        return;
      }
    }
    AffineLowering.lowerOne(op);
  }
}
