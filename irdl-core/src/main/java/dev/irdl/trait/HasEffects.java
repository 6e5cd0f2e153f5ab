package dev.irdl.trait;

import dev.irdl.ir.OpInterface;
import java.util.List;

/**
 * An op that lists its effects. One with neither this nor a trait about effects may do anything.
 */
public interface HasEffects extends OpInterface {
  /** Returns all that this op does, apart from what the ops in its regions do. */
  List<Effect> effects();
}
