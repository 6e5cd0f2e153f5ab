package dev.irdl.memref;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.LoopLike;
import java.util.List;

/** Allocates a buffer on the stack. It lives until the nearest {@link AllocationScope} is left. */
@OpDef(name = "alloca", traits = AllocaOp.InlinableOutsideLoops.class)
public abstract class AllocaOp extends AllocationOp {
  /** Allocates a stack buffer of a type, given a size for each of its dynamic dimensions. */
  @Factory
  static Value alloca(IrBuilder builder, MemRefType type, Value... dynamicSizes) {
    return MemRef.alloca(builder, List.of(dynamicSizes), List.of(), type);
  }

  /** Allocates a stack buffer with these sizes and the default layout. */
  @Factory
  static Value alloca(IrBuilder builder, Type elementType, IndexList shape) {
    return MemRef.alloca(
        builder, shape.values(), List.of(), MemRefType.of(shape.constants(), elementType));
  }

  @Override
  public String resultName(int index) {
    return "alloca";
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    Operation scope = getParentOp();
    while (scope != null && !scope.hasTrait(AllocationScope.class)) {
      scope = scope.getParentOp();
    }
    check.require(
        scope != null || getParentOp() == null,
        "must be within a function or another op that frees stack memory");
  }

  /** A call frees its stack memory on return, so a copy in a loop could overflow the stack. */
  static final class InlinableOutsideLoops extends Inlinable {
    @Override
    public boolean allows(Operation op, Operation call) {
      return op.getAncestor(AllocaScopeOp.class).isPresent() || runsOncePerScope(call);
    }

    private static boolean runsOncePerScope(Operation call) {
      for (Operation at = call; at.getBlock() != null && at.getBlock().isEntry(); ) {
        at = at.getParentOp();
        if (at == null || at instanceof LoopLike || !at.getDefinition().isRegistered()) {
          return false;
        }
        if (at.hasTrait(AllocationScope.class)) {
          return true;
        }
      }
      return false;
    }
  }
}
