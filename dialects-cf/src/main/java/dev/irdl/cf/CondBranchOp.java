package dev.irdl.cf;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.attribute.Verification;
import dev.irdl.check.I1;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.List;
import java.util.Optional;

/** Continues at one of two blocks, as a condition decides. */
@OpDef(
    name = "cond_br",
    traits = Pure.class,
    format =
        """
        $condition (`weights` `(` $branch_weights^ `)`)? `,`
        $trueDestination (`(` $trueArguments^ `:` type($trueArguments) `)`)? `,`
        $falseDestination (`(` $falseArguments^ `:` type($falseArguments) `)`)? attr-dict
        """)
public abstract class CondBranchOp extends Operation {
  /** What decides. */
  @Operand
  @I1
  public abstract Value condition();

  /** The block to continue at if the condition holds. */
  @SuccessorDef(operands = "trueArguments")
  public abstract Block trueDestination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> trueArguments();

  /** The block to continue at otherwise. */
  @SuccessorDef(operands = "falseArguments")
  public abstract Block falseDestination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> falseArguments();

  /** How likely each destination is relative to the other, as unsigned numbers. */
  @Property(name = "branch_weights")
  public abstract Optional<List<Integer>> weights();

  @Override
  protected void verify(Verification check) {
    List<Integer> weights = weights().orElse(List.of());
    if (!weights.isEmpty()) {
      check.require(
          weights.size() == 2,
          "needs a weight for each of its 2 destinations, but has %s",
          weights.size());
      check.require(weights.get(0) != 0 || weights.get(1) != 0, "needs a weight that is not zero");
    }
  }
}
