package dev.irdl.trait;

import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Region;
import java.util.List;

/**
 * An op that runs regions any number of times, so that what does not vary in them can be moved out.
 */
public interface LoopLike extends OpInterface {
  /** Returns the regions that repeat. */
  List<Region> loopRegions();

  /**
   * Returns whether the regions repeat only a finite number of times. A loop that may run for ever
   * is kept even if it has no effects, as the code after it must not be reached.
   */
  default boolean alwaysEnds() {
    return this instanceof Speculatable conditional && conditional.isSpeculatable();
  }
}
