package dev.irdl.trait;

import dev.irdl.ir.OpInterface;

/** An op that is safe to run where it would not have run only in some cases, as a division is. */
public interface Speculatable extends OpInterface {
  /**
   * Returns whether this op always ends and never traps, provided the ops in its regions do
   * likewise.
   */
  boolean isSpeculatable();
}
