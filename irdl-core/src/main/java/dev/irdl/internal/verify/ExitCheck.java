package dev.irdl.internal.verify;

import dev.irdl.attribute.Type;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.RegionBranch;
import java.util.List;

/** An exit goes to an op around it, within its function, and gives what is taken there. */
final class ExitCheck {
  private ExitCheck() {}

  static void run(RegionBranch.Exit exit) {
    Operation op = exit.asOperation();
    Operation parent = op.getParentOp();
    if (parent == null) {
      return;
    }
    Operation target = exit.exitTarget();
    if (!target.contains(parent)) {
      throw op.error("exits to a '" + target.getName() + "' that is not around it");
    }
    Operation function = IrAccess.get().nearest(parent, FunctionLike.class);
    if (function != null && !function.contains(target)) {
      throw op.error("cannot exit from its function to the '" + target.getName() + "' outside");
    }
    if (target.equals(function)) {
      List<Type> results = target.as(FunctionLike.class).orElseThrow().functionType().results();
      requireTypes(op, op.getOperandTypes(), results, target);
      return;
    }
    RegionBranch branch = target.as(RegionBranch.class).orElse(null);
    if (branch == null) {
      throw op.error(
          "exits to a '" + target.getName() + "', which is no function and no RegionBranch");
    }
    for (RegionBranch.Successor way : branch.successors(op, RegionBranch.Constants.NONE)) {
      List<Value> values = way.values();
      if (values != null) {
        Region region = way.region();
        List<Type> taken =
            region == null ? target.getResultTypes() : region.getEntry().getArgumentTypes();
        // Others may come first, such as a loop's index.
        int first = Math.max(taken.size() - values.size(), 0);
        requireTypes(op, Value.typesOf(values), taken.subList(first, taken.size()), target);
      }
    }
  }

  private static void requireTypes(
      Operation exit, List<Type> given, List<Type> taken, Operation target) {
    if (!given.equals(taken)) {
      throw exit.error("gives " + given + " to '" + target.getName() + "', which takes " + taken)
          .withNote(target.getLocation(), "it exits to here");
    }
  }
}
