package dev.irdl.affine.internal.rules;

import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.AppliesMaps;
import dev.irdl.affine.ApplyOp;
import dev.irdl.affine.DmaOp;
import dev.irdl.affine.PrefetchOp;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import org.jspecify.annotations.Nullable;

/** Which role each input of an op's maps needs. */
public final class OperandRules {
  private OperandRules() {}

  /**
   * Fails unless the maps of an op have their operands, and these have the roles that they need.
   */
  public static void verify(AppliesMaps op, Verification check) {
    String error = findError(op, check.shared(Roles.class, Roles::new));
    if (error != null) {
      throw check.error(error);
    }
  }

  static @Nullable String findError(AppliesMaps user, Roles roles) {
    Operation op = user.asOperation();
    for (AppliedMap applied : user.appliedMaps()) {
      // A hint or a transfer takes a dimension for a symbol too.
      int dims =
          op instanceof PrefetchOp || op instanceof DmaOp
              ? applied.operands().size()
              : applied.map().dimCount();
      for (int i = op instanceof ApplyOp ? dims : 0; i < applied.operands().size(); i++) {
        Value value = applied.operands().get(i);
        Role role = roles.of(value, op);
        if (role == Role.DIMENSION && i >= dims) {
          return describe(op, value)
              + " as a symbol, but it varies with an affine loop, so it can only be a dimension";
        }
        if (role == Role.NONE && !(op instanceof ApplyOp)) {
          return describe(op, value)
              + (i < dims
                  ? " as a dimension, but it is neither a symbol nor an affine function of the indices of affine loops"
                  : " as a symbol, but it may vary within the function or other affine scope");
        }
      }
    }
    return null;
  }

  private static String describe(Operation op, Value operand) {
    return "uses operand #" + op.getOperands().indexOf(operand);
  }
}
