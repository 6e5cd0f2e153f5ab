package dev.irdl.jvm.internal.emit;

import dev.irdl.ir.Operation;
import dev.irdl.memref.AllocaScopeOp;
import dev.irdl.memref.AllocaScopeReturnOp;
import dev.irdl.memref.AllocationOp;
import dev.irdl.memref.AssumeAlignmentOp;
import dev.irdl.memref.AtomicRmwOp;
import dev.irdl.memref.AtomicYieldOp;
import dev.irdl.memref.CollapseShapeOp;
import dev.irdl.memref.CopyOp;
import dev.irdl.memref.DeallocOp;
import dev.irdl.memref.DimOp;
import dev.irdl.memref.DistinctObjectsOp;
import dev.irdl.memref.DmaStartOp;
import dev.irdl.memref.DmaWaitOp;
import dev.irdl.memref.ExpandShapeOp;
import dev.irdl.memref.ExtractAlignedPointerAsIndexOp;
import dev.irdl.memref.ExtractStridedMetadataOp;
import dev.irdl.memref.GenericAtomicRmwOp;
import dev.irdl.memref.GetGlobalOp;
import dev.irdl.memref.LoadOp;
import dev.irdl.memref.MemorySpaceCastOp;
import dev.irdl.memref.PrefetchOp;
import dev.irdl.memref.RankOp;
import dev.irdl.memref.ReallocOp;
import dev.irdl.memref.ReinterpretCastOp;
import dev.irdl.memref.ReshapeOp;
import dev.irdl.memref.StoreOp;
import dev.irdl.memref.SubViewOp;
import dev.irdl.memref.TransposeOp;
import dev.irdl.memref.ViewOp;

/** The memref dialect. */
final class MemRefEmitters {
  static final Emitters TABLE =
      new Emitters()
          .add(AllocationOp.class, Allocations::emit)
          .add(ReallocOp.class, Allocations::emit)
          .add(DeallocOp.class, (op, body) -> {})
          .add(PrefetchOp.class, (op, body) -> {})
          .add(AllocaScopeOp.class, (op, body) -> ScfEmitters.runOnce(op, op.body(), body))
          .yielding(AllocaScopeReturnOp.class)
          .value(GetGlobalOp.class, (op, body) -> body.program().global(op.name()))
          .add(LoadOp.class, MemRefEmitters::load)
          .add(StoreOp.class, MemRefEmitters::store)
          .add(AtomicRmwOp.class, AtomicUpdates::emit)
          .add(GenericAtomicRmwOp.class, AtomicUpdates::emit)
          .yielding(AtomicYieldOp.class)
          .add(CopyOp.class, Copies::emit)
          .add(DmaStartOp.class, Copies::emit)
          .add(DmaWaitOp.class, (op, body) -> {})
          .value(DimOp.class, Views::dim)
          .value(RankOp.class, (op, body) -> Views.rank(op.memref(), body))
          .add(AssumeAlignmentOp.class, MemRefEmitters::forward)
          .add(DistinctObjectsOp.class, MemRefEmitters::forward)
          .add(MemorySpaceCastOp.class, MemRefEmitters::forward)
          .add(
              dev.irdl.memref.CastOp.class,
              (op, body) -> Views.cast(op.source(), op.result(), body))
          .add(SubViewOp.class, Views::subview)
          .add(ReinterpretCastOp.class, Views::reinterpret)
          .add(TransposeOp.class, Views::transpose)
          .add(ExpandShapeOp.class, Views::expand)
          .add(CollapseShapeOp.class, Views::collapse)
          .add(ReshapeOp.class, Views::reshape)
          .add(ViewOp.class, Views::view)
          .add(ExtractStridedMetadataOp.class, Views::extractMetadata)
          .add(ExtractAlignedPointerAsIndexOp.class, MemRefEmitters::address);

  private MemRefEmitters() {}

  private static void load(LoadOp op, Body body) {
    body.setParts(op.result(), Access.of(op, op.memref(), op.indices(), body).load());
  }

  private static void store(StoreOp op, Body body) {
    Access.of(op, op.memref(), op.indices(), body).store(body.parts(op.value()));
  }

  private static void forward(Operation op, Body body) {
    body.setAll(op.getResults(), body.partsOf(op.getOperands()));
  }

  private static void address(Operation op, Body body) {
    throw new Refusal("cannot run, since a Java array has no address");
  }
}
