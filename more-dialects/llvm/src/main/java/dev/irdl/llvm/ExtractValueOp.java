package dev.irdl.llvm;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Aggregate;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.trait.Pure;
import java.util.List;

/** Gives a part of a struct or an array. */
@OpDef(
    name = "extractvalue",
    traits = Pure.class,
    format = "$container `` $position attr-dict `:` type($container) ` `")
public abstract class ExtractValueOp extends Operation {
  /** The whole. */
  @Operand
  @Aggregate
  public abstract Value container();

  /** An index for each level of nesting. */
  @Property
  public abstract List<Long> position();

  /** The part. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer("result")
  static Type partType(Type container, List<Long> position) {
    return LlvmTypes.typeAt(container, position);
  }
}
