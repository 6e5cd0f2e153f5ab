package dev.irdl.trait;

import dev.irdl.ir.Operation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the traits and interfaces of an op, and of the ops in it, allow a transformation to do. To
 * be {@linkplain YieldsToParent left early} counts as an effect.
 */
public final class Effects {
  private Effects() {}

  /** Returns whether an op can be erased: nothing uses its results, and it {@link #isRemovable}. */
  public static boolean isDead(Operation op) {
    return !op.hasUses() && isRemovable(op);
  }

  /**
   * Returns whether an op matters only through its results, because it does no more than read, and
   * work on buffers that it makes. Terminators, symbols and loops that may not end always matter.
   */
  public static boolean isRemovable(Operation op) {
    return isRemovable(op, null) && !isLeftEarly(op);
  }

  static boolean isRemovable(Operation op, @Nullable Map<Operation, Boolean> known) {
    EffectModel model = EffectModel.ALL.get(op);
    return !model.alwaysMatters && model.answer(EffectQuestion.LEAVES_NO_TRACE, op, known);
  }

  /** Returns whether an op neither reads nor changes anything. */
  public static boolean isEffectFree(Operation op) {
    return isEffectFree(op, null) && !isLeftEarly(op);
  }

  static boolean isEffectFree(Operation op, @Nullable Map<Operation, Boolean> known) {
    return EffectModel.ALL.get(op).answer(EffectQuestion.HAS_NO_EFFECT, op, known);
  }

  private static boolean isLeftEarly(Operation op) {
    return op.getRegionCount() > 0 && new Exits().mayLeave(op);
  }

  /** Returns whether an op may run where it would not have: it has no effects and cannot trap. */
  public static boolean isSpeculatable(Operation op) {
    return EffectQuestion.CANNOT_TRAP.holdsFor(op, null) && isEffectFree(op);
  }

  /**
   * Returns what an op does by itself, or nothing if it may do anything. With {@link
   * RecursiveEffects}, it also does what the ops in it do.
   */
  public static Optional<List<Effect>> own(Operation op) {
    return Optional.ofNullable(EffectModel.ALL.get(op).stated(op));
  }
}
