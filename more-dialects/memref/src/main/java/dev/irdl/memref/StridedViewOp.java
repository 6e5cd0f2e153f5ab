package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.HasWindow;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** An op that makes a view from offsets, sizes and strides, each a constant or a value. */
@OpBase(traits = Pure.class)
public abstract class StridedViewOp extends Operation
    implements BufferView, Foldable, NamesResults, HasWindow, HasResultShape {
  StridedViewOp() {}

  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The view. */
  @Result
  @Strided
  public abstract Value result();

  /** Returns the type of the view. */
  public MemRefType type() {
    return MemRefValues.typeOf(result());
  }

  @Override
  protected void verify(Verification check) {
    verifyWindow(check);
    ShapedValues.requireSameElements(source(), result(), check);
    MemRefValues.requireSameSpace(source(), result(), check);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
