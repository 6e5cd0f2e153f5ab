package dev.irdl.trait;

import dev.irdl.ir.Trait;

/** The op neither reads nor changes anything, so it can be merged or removed. It may still trap. */
public class NoMemoryEffect implements Trait {
  /** Creates the trait. */
  public NoMemoryEffect() {}
}
