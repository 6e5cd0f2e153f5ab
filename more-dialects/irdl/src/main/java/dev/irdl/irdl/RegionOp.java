package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import java.util.List;
import java.util.Optional;

/** Says what a region must look like. */
@OpDef(
    name = "region",
    format =
        "`` (`(` $entryBlockArgs $constrainedArguments^ `)`)? `` (` ` `with` `size` $numberOfBlocks^)? attr-dict")
@HasParent(OperationOp.class)
public abstract class RegionOp extends Operation {
  /** The constraint on each argument of the entry block. */
  @Operand
  @Base(AttributeHandleType.class)
  public abstract List<Value> entryBlockArgs();

  /** The exact number of blocks. */
  @Property
  @Range(min = 1)
  public abstract Optional<Integer> numberOfBlocks();

  /** Whether the entry block must have just the listed arguments, rather than any. */
  @Property
  public abstract boolean constrainedArguments();

  /** The constraint. */
  @Result
  @Base(RegionHandleType.class)
  public abstract Value output();

  @Override
  protected void verify(Verification check) {
    check.require(
        constrainedArguments() || getOperandCount() == 0,
        "lists arguments, so it needs the property 'constrainedArguments'");
  }
}
