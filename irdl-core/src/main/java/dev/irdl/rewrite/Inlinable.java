package dev.irdl.rewrite;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;

/**
 * The op may be copied out of a function into its callers. A dialect usually lists it among its
 * traits, and an op that is tied to its function's frame has a subclass that objects. One that
 * allocates on the stack need only state that as an effect.
 */
public class Inlinable implements Trait {
  /** Creates the trait. */
  public Inlinable() {}

  /** Returns whether an op that has this trait may be copied to where a call stands. */
  public boolean allows(Operation op, Operation call) {
    return true;
  }
}
