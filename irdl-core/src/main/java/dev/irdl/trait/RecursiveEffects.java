package dev.irdl.trait;

import dev.irdl.ir.Trait;

/**
 * The op has the effects of the ops in its regions, and those it states as {@link HasEffects}. It
 * ends if they do, unless it is {@link LoopLike}.
 */
public final class RecursiveEffects implements Trait {
  /** Creates the trait. */
  public RecursiveEffects() {}
}
