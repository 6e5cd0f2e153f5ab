package dev.irdl.trait;

import dev.irdl.ir.Trait;

/** The order of the op's operands does not matter. */
public final class Commutative implements Trait {
  /** Creates the trait. */
  public Commutative() {}
}
