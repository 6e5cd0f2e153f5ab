package dev.irdl.trait;

import dev.irdl.ir.Trait;

/**
 * The op has the effects of the ops in its regions, and those it states as {@link HasEffects}.
 * Passes assume that it terminates if those ops do, so an op that may repeat its regions without
 * bound must also be {@link LoopLike}.
 */
public final class RecursiveEffects implements Trait {
  /** Creates the trait. */
  public RecursiveEffects() {}
}
