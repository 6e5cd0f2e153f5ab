package dev.irdl.trait;

import dev.irdl.ir.Trait;

/** Stack memory that is allocated in the op's regions is freed when control leaves them. */
public final class AllocationScope implements Trait {
  /** Creates the trait. */
  public AllocationScope() {}
}
