package dev.irdl.trait;

import dev.irdl.ir.Operation;
import java.util.HashMap;
import java.util.Map;

/**
 * Answers the questions of {@link Effects}, and remembers what it found in nested ops. So a pass
 * that asks about every op of a deep nest does linear work.
 *
 * <p>It is for one run of one pass, which must not add effects to an op for which it was told yes.
 * A no may be out of date once effects have been removed.
 */
public final class EffectCache {
  private final Map<Operation, Boolean> traceless = new HashMap<>();
  private final Map<Operation, Boolean> effectFree = new HashMap<>();
  private final Map<Operation, Boolean> safe = new HashMap<>();
  private final Exits exits = new Exits();

  /** Creates a cache that knows nothing. */
  public EffectCache() {}

  /** Answers as {@link Effects#isDead} does. */
  public boolean isDead(Operation op) {
    return !op.hasUses() && isRemovable(op);
  }

  /** Answers as {@link Effects#isRemovable} does. */
  public boolean isRemovable(Operation op) {
    return Effects.isRemovable(op, traceless) && !exits.mayLeave(op);
  }

  /** Answers as {@link Effects#isEffectFree} does. */
  public boolean isEffectFree(Operation op) {
    return Effects.isEffectFree(op, effectFree) && !exits.mayLeave(op);
  }

  /** Answers as {@link Effects#isSpeculatable} does. */
  public boolean isSpeculatable(Operation op) {
    return EffectQuestion.CANNOT_TRAP.holdsFor(op, safe) && isEffectFree(op);
  }

  /**
   * Returns whether a {@code return}, a {@code break} or the like within an op, at any depth, {@linkplain
   * YieldsToParent may leave it early}.
   */
  public boolean mayLeave(Operation op) {
    return exits.mayLeave(op);
  }
}
