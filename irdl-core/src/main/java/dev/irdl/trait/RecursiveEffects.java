package dev.irdl.trait;

import dev.irdl.ir.Trait;

/** The op has the effects of the ops in its regions, and those it states as {@link HasEffects}. */
public final class RecursiveEffects implements Trait {
  /** Creates the trait. */
  public RecursiveEffects() {}
}
