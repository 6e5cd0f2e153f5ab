package dev.irdl.trait;

import dev.irdl.ir.Edge;
import dev.irdl.ir.OpInterface;
import java.util.Optional;

/** A branch between blocks whose operands decide where it goes. */
public interface ConditionalBranch extends OpInterface {
  /** Returns the edge that is sure to be taken, if enough is known to tell. */
  Optional<Edge> takenEdge(RegionBranch.Constants known);
}
