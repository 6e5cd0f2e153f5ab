package dev.irdl.rewrite;

import dev.irdl.ir.OpInterface;

/** An op that can sometimes be replaced by constants, or by values that exist already. */
public interface Foldable extends OpInterface {
  /**
   * Returns what this op's results are equal to. It changes nothing, and reads constant operands
   * through {@link Match#constant}.
   */
  Fold fold();
}
