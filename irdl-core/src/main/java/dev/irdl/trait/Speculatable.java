package dev.irdl.trait;

import dev.irdl.ir.OpInterface;

/**
 * An op that is only sometimes safe to execute speculatively. A division is safe, for example, if
 * its divisor is a constant that cannot make it trap.
 */
public interface Speculatable extends OpInterface {
  /**
   * Returns whether this op always ends and never traps, provided the ops in its regions do
   * likewise.
   */
  boolean isSpeculatable();
}
