package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.memref.internal.Window;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.List;

/** An op that makes a view from offsets, sizes and strides, each a constant or a value. */
@OpBase(traits = Pure.class)
public abstract class StridedViewOp extends Operation
    implements BufferView, Foldable, NamesResults, HasResultShape {
  StridedViewOp() {}

  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The offsets that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicOffsets();

  /** The sizes that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicSizes();

  /** The strides that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicStrides();

  /** The offsets, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_offsets")
  public abstract List<Long> staticOffsets();

  /** The sizes, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_sizes")
  public abstract List<Long> staticSizes();

  /** The strides, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_strides")
  public abstract List<Long> staticStrides();

  /** The view. */
  @Result
  @Strided
  public abstract Value result();

  /** Returns all offsets. */
  public IndexList offsets() {
    return new IndexList(staticOffsets(), dynamicOffsets());
  }

  /** Returns all sizes. */
  public IndexList sizes() {
    return new IndexList(staticSizes(), dynamicSizes());
  }

  /** Returns all strides. */
  public IndexList strides() {
    return new IndexList(staticStrides(), dynamicStrides());
  }

  /** Returns the type of the view. */
  public MemRefType type() {
    return MemRefValues.typeOf(result());
  }

  Window window() {
    return new Window(offsets(), sizes(), strides());
  }

  @Override
  protected void verify(Verification check) {
    IndexList.verify(check, "offsets", staticOffsets(), dynamicOffsets());
    IndexList.verify(check, "sizes", staticSizes(), dynamicSizes());
    IndexList.verify(check, "strides", staticStrides(), dynamicStrides());
    requireNotNegative("offset", staticOffsets(), check);
    requireNotNegative("size", staticSizes(), check);
    MemRefValues.requireSameElements(source(), result(), check);
    MemRefValues.requireSameSpace(source(), result(), check);
  }

  private static void requireNotNegative(String noun, List<Long> numbers, Verification check) {
    for (long number : numbers) {
      if (Strides.isNegative(number)) {
        throw check.error("cannot have the negative %s %s", noun, number);
      }
    }
  }

  @Override
  public Value viewed() {
    return source();
  }
}
