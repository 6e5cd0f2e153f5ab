package dev.irdl.trait;

import dev.irdl.ir.Trait;

/**
 * The buffers that the op allocates take no room on the stack. Without this trait, an {@link
 * Effect#allocate} may last until the nearest {@link AllocationScope} or function is left.
 */
public final class AllocatesOnHeap implements Trait {
  /** Creates the trait. */
  public AllocatesOnHeap() {}
}
