package dev.irdl.linalg.internal;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.StructuredOp;
import dev.irdl.trait.NoMemoryEffect;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks that an op is a sum of products. */
public final class Contractions {
  /** For each op that adds, the one that multiplies. */
  private static final Map<String, String> PRODUCTS =
      Map.of(
          "arith.addf",
          "arith.mulf",
          "arith.addi",
          "arith.muli",
          "arith.ori",
          "arith.andi",
          "complex.add",
          "complex.mul");

  private Contractions() {}

  /** Checks an op that is valid as a structured op. */
  public static void verify(StructuredOp op, Verification check) {
    check.require(
        op.inputs().size() == 2 && op.outputs().size() == 1, "needs 2 inputs and 1 output");
    for (AffineMap map : op.indexingMaps()) {
      List<AffineExpr> subscripts = map.results();
      for (int i = 0; i < subscripts.size(); i++) {
        check.require(
            subscripts.get(i) instanceof AffineExpr.Dim
                && subscripts.indexOf(subscripts.get(i)) == i,
            "needs distinct loops as subscripts, but has %s",
            map);
      }
    }
    check.require(
        addsProduct(op.body().getEntry()), "must add the product of its inputs to its output");
  }

  private static boolean addsProduct(Block body) {
    Operation yield = body.getTerminator();
    Operation sum =
        yield.getOperandCount() == 1 ? unconverted(yield.getOperand(0)).getDefiningOp() : null;
    Value added = otherOperand(sum, body.getArgument(2));
    Operation product = added == null ? null : added.getDefiningOp();
    return sum != null
        && product != null
        && product.getName().equals(PRODUCTS.get(sum.getName()))
        && body.getArgument(1).equals(otherOperand(product, body.getArgument(0)));
  }

  /** Returns what a binary op takes beside a value, or null if it is not such an op. */
  private static @Nullable Value otherOperand(@Nullable Operation op, Value one) {
    if (op == null || op.getOperandCount() != 2) {
      return null;
    }
    Value lhs = unconverted(op.getOperand(0));
    Value rhs = unconverted(op.getOperand(1));
    return lhs.equals(one) ? rhs : rhs.equals(one) ? lhs : null;
  }

  /** Looks through ops of one operand that have no effects, each defined before the last. */
  private static Value unconverted(Value value) {
    Value source = value;
    Operation user = null;
    for (Operation op = source.getDefiningOp();
        op != null && isConversion(op, user);
        op = source.getDefiningOp()) {
      source = op.getOperand(0);
      user = op;
    }
    return source;
  }

  /** Dominance may not have been checked yet, so the order rules out a cycle. */
  private static boolean isConversion(Operation op, @Nullable Operation user) {
    return op.getOperandCount() == 1
        && (op.hasTrait(NoMemoryEffect.class) || ComplexOps.includes(op.getDefinition()))
        && (user == null || (Objects.equals(op.getBlock(), user.getBlock()) && op.isBefore(user)));
  }
}
