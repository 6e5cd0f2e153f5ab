package dev.irdl.llvm;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Aggregate;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.trait.Pure;
import java.util.List;

/** Gives a struct or an array with another value in one part. */
@OpDef(
    name = "insertvalue",
    traits = Pure.class,
    format = "$value `,` $container `` $position attr-dict `:` type($container) ` `")
public abstract class InsertValueOp extends Operation {
  @Var
  @Aggregate
  @interface T {}

  /** The whole. */
  @Operand
  @T
  public abstract Value container();

  /** The new part. */
  @Operand
  @LlvmType
  public abstract Value value();

  /** An index for each level of nesting. */
  @Property
  public abstract List<Long> position();

  /** The changed whole. */
  @Result
  @T
  public abstract Value result();

  @Infer("value")
  static Type partType(Type container, List<Long> position) {
    return LlvmTypes.typeAt(container, position);
  }
}
