package dev.irdl.trait;

import dev.irdl.ir.Trait;

/**
 * Nothing inside the op uses a value from outside it, so it can be changed on a thread of its own.
 */
public final class IsolatedFromAbove implements Trait {
  /** Creates the trait. */
  public IsolatedFromAbove() {}
}
