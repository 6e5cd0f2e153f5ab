package dev.irdl.trait;

import dev.irdl.ir.Trait;

/**
 * The op neither reads nor changes anything, so it can be merged or removed. It may be undefined
 * for some operands, and trap. An op whose failure a program relies on has an effect.
 */
public class NoMemoryEffect implements Trait {
  /** Creates the trait. */
  public NoMemoryEffect() {}
}
