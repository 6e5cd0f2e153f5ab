package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Var;
import dev.irdl.check.I32;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Attaches a text of the source to a value, for tools to find. */
@OpBase
public abstract class AnnotationIntrinsic extends Operation {
  @Var
  @interface T {}

  @Var
  @Pointer
  @interface Text {}

  /** What is annotated. */
  @Operand
  @T
  public abstract Value value();

  /** The address of the text. */
  @Operand
  @Text
  public abstract Value text();

  /** The address of the name of the source file. */
  @Operand
  @Text
  public abstract Value file();

  /** The line in that file. */
  @Operand
  @I32
  public abstract Value line();
}
