package dev.irdl.trait;

import dev.irdl.ir.Terminator;

/**
 * The op is a terminator that passes control to the op directly around it, and never further, as a
 * yield does and a {@code break} does not. {@link Exits} says when that is known without the trait.
 */
public final class YieldsToParent extends Terminator {
  /** Creates the trait. */
  public YieldsToParent() {}
}
