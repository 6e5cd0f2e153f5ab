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
}
