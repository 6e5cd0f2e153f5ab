package dev.irdl.trait;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import java.util.Optional;

/** What a transformation must know so that it does not make a program overflow its stack. */
final class StackMemory {
  /** A scope with more ops is assumed to hold a call. This bounds the time of each query. */
  private static final int MOST_OPS_SEARCHED = 1000;

  private StackMemory() {}

  static boolean isAllocatedBy(Operation op) {
    HasEffects lister = op.as(HasEffects.class).orElse(null);
    return lister != null
        && !op.hasTrait(Effect.AllocatesOnHeap.class)
        && lister.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.ALLOCATE);
  }

  static boolean isFreedBy(Operation op) {
    return op.as(FunctionLike.class).isPresent()
        || (op.hasTrait(AllocationScope.class) && op.as(LoopLike.class).isEmpty());
  }

  static Optional<Operation> scopeToTakeOver(Operation op) {
    Operation at = op;
    while (true) {
      Block block = at.getBlock();
      at = at.getParentOp();
      if (block == null || at == null || !(block.isEntry() || block.getSuccessors().isEmpty())) {
        return Optional.empty();
      }
      if (isFreedBy(at)) {
        return mayCallBesides(at, op) ? Optional.empty() : Optional.of(at);
      }
      if (!Effects.runsRegionsOnce(at)) {
        return Optional.empty();
      }
    }
  }

  private static boolean mayCallBesides(Operation scope, Operation excepted) {
    Operation op = Walk.next(scope, scope);
    for (int i = 0; op != null && i < MOST_OPS_SEARCHED; i++) {
      if (op.equals(excepted)) {
        op = Walk.skip(op, scope);
      } else if (mayCall(op)) {
        return true;
      } else {
        op = Walk.next(op, scope);
      }
    }
    return op != null;
  }

  private static boolean mayCall(Operation op) {
    boolean onlyPassesControl = op.hasTrait(ReturnLike.class) || op.hasTrait(YieldsToParent.class);
    return op.as(CallLike.class).isPresent() || (!onlyPassesControl && Effects.own(op).isEmpty());
  }
}
