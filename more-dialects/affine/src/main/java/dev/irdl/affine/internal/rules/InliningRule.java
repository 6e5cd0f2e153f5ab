package dev.irdl.affine.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.irdl.affine.AppliesMaps;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.trait.CallLike;

/** Keeps a call where the dimensions and symbols of its callee would stop being valid. */
public final class InliningRule extends Inlinable {
  @Override
  public boolean allowsBody(Region body, Operation call) {
    if (Roles.isScope(requireNonNull(call.getParentRegion()))) {
      return true;
    }
    Roles roles = new Roles(body, call.as(CallLike.class).orElseThrow());
    Operation function = requireNonNull(body.getParentOp());
    for (Operation op = function; op != null; op = Walk.next(op, function)) {
      if (op instanceof AppliesMaps user && OperandRules.findError(user, roles) != null) {
        return false;
      }
    }
    return true;
  }
}
