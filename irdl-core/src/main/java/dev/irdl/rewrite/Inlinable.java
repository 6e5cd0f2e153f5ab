package dev.irdl.rewrite;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Trait;

/**
 * The op may be copied out of a function into its callers. A dialect usually lists it among its
 * traits. An op that must stay in its own function, such as one that reads the return address,
 * lists a subclass whose {@link #allows} returns false. An op that allocates on the stack needs no
 * such subclass, if it states the allocation as an effect.
 */
public class Inlinable implements Trait {
  /** Creates the trait. */
  public Inlinable() {}

  /** Returns whether an op that has this trait may be copied to where a call stands. */
  public boolean allows(Operation op, Operation call) {
    return true;
  }

  /**
   * Returns whether the body of a function may take the place of a call, given that some op in it
   * has this trait. It is asked once for each class of trait, and so suits a rule that spans ops.
   */
  public boolean allowsBody(Region body, Operation call) {
    return true;
  }
}
