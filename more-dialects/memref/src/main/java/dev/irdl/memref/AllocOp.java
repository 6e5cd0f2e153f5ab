package dev.irdl.memref;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect.AllocatesOnHeap;
import java.util.List;

/** Allocates a buffer on the heap. It lives until a {@link DeallocOp} frees it. */
@OpDef(name = "alloc", traits = AllocatesOnHeap.class)
public abstract class AllocOp extends AllocationOp {
  /** Allocates a buffer of a type, given a size for each of its dynamic dimensions. */
  @Factory
  static Value alloc(IrBuilder builder, MemRefType type, Value... dynamicSizes) {
    return MemRef.alloc(builder, List.of(dynamicSizes), List.of(), type);
  }

  /** Allocates a buffer with these sizes and the default layout. */
  @Factory
  static Value alloc(IrBuilder builder, Type elementType, IndexList shape) {
    return MemRef.alloc(
        builder, shape.values(), List.of(), MemRefType.of(shape.constants(), elementType));
  }

  @Override
  public String resultName(int index) {
    return "alloc";
  }
}
