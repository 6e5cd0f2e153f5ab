package dev.irdl.trait;

import dev.irdl.ir.OpResult;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.symbol.Symbol;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the traits and interfaces of an op, and of the ops in it, allow a transformation to do. */
public final class Effects {
  private Effects() {}

  /** Returns whether an op can be erased: nothing uses its results, and it {@link #isRemovable}. */
  public static boolean isDead(Operation op) {
    return !op.hasUses() && isRemovable(op);
  }

  /**
   * Returns whether an op matters only through its results, because it does no more than read, and
   * work on buffers that it makes. Terminators and symbols always matter.
   */
  public static boolean isRemovable(Operation op) {
    return !op.hasTrait(Terminator.class)
        && !op.hasTrait(Symbol.class)
        && allWithin(op, Effects::leavesNoTrace);
  }

  /** Returns whether an op neither reads nor changes anything. */
  public static boolean isEffectFree(Operation op) {
    return allWithin(op, List::isEmpty);
  }

  /** Returns whether an op may run where it would not have: it has no effects and cannot trap. */
  public static boolean isSpeculatable(Operation root) {
    Operation op = root;
    while (op != null) {
      if (op instanceof Speculatable conditional
          ? !conditional.isSpeculatable()
          : !op.hasTrait(Pure.class)) {
        return false;
      }
      op = op instanceof Speculatable ? Walk.next(op, root) : nextWithEffects(op, root);
    }
    return isEffectFree(root);
  }

  /**
   * Returns what an op does by itself, or nothing if it may do anything. With {@link
   * RecursiveEffects}, it also does what the ops in it do.
   */
  public static Optional<List<Effect>> own(Operation op) {
    return Optional.ofNullable(stated(op));
  }

  private static @Nullable List<Effect> stated(Operation op) {
    if (op instanceof HasEffects lister) {
      return lister.effects();
    }
    return op.hasTrait(NoMemoryEffect.class) || op.hasTrait(RecursiveEffects.class)
        ? List.of()
        : null;
  }

  private static boolean allWithin(Operation root, Predicate<List<Effect>> allowed) {
    for (Operation op = root; op != null; op = nextWithEffects(op, root)) {
      List<Effect> effects = stated(op);
      if (effects == null || !allowed.test(effects)) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Operation nextWithEffects(Operation op, Operation root) {
    return op.getRegionCount() > 0 && op.hasTrait(RecursiveEffects.class)
        ? Walk.next(op, root)
        : Walk.skip(op, root);
  }

  private static boolean leavesNoTrace(List<Effect> effects) {
    for (int i = 0; i < effects.size(); i++) {
      Effect effect = effects.get(i);
      Value target = effect.target();
      boolean onOwnBuffer = target instanceof OpResult && effects.contains(Effect.allocate(target));
      if (effect.kind() != Effect.Kind.READ && !onOwnBuffer) {
        return false;
      }
    }
    return true;
  }
}
