package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.metadata.LoopAnnotationAttr;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;
import java.util.List;
import java.util.Optional;

/** Continues at another block. */
@OpDef(
    name = "br",
    traits = Pure.class,
    format = "$destination (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
public abstract class BrOp extends Operation {
  /** The block to continue at. */
  @SuccessorDef(operands = "arguments")
  public abstract Block destination();

  /** The values for that block's arguments. */
  @Operand
  @LlvmType
  public abstract List<Value> arguments();

  /** What is known of the loop that this branch closes. */
  @Property(name = "loop_annotation")
  public abstract Optional<LoopAnnotationAttr> loopAnnotation();
}
