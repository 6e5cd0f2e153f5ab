package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasBundles;
import dev.irdl.llvm.Llvm;
import java.util.List;

/** Promises the optimizer that a condition holds, and what the bundles say. */
@OpDef(
    name = "intr.assume",
    format =
        """
        $condition `` custom<Bundles>($bundles, type($bundles), $op_bundle_tags)
        `:` type($condition) attr-dict
        """)
public abstract class AssumeOp extends Operation implements HasBundles {
  /** The condition. */
  @Operand
  @I1
  public abstract Value condition();

  /** Inserts the promise that a condition holds. */
  @Factory
  public static AssumeOp intrAssume(IrBuilder builder, Value condition) {
    return Llvm.intrAssume(builder, condition, List.of());
  }
}
