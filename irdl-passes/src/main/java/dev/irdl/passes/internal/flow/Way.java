package dev.irdl.passes.internal.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jump of control: along an edge, into or out of a region, or to or from a function. */
public final class Way {
  /** Where a way leads. Every cycle has one that is not {@code FORWARD}. */
  public enum Kind {
    FORWARD,
    BACK,
    CALL_OR_RETURN
  }

  public final Node from;
  public final Node to;
  public final Kind kind;

  /** Its number among the graph's ways. */
  public final int index;

  /** The values that it passes, which go to the last that its target receives. */
  public List<Link> links = List.of();

  /** Whether its source states a list of values, even an empty one, and they fit the target. */
  public boolean statesValues;

  /** Whether unknown code may run on the way. */
  public boolean runsUnknownCode;

  /** For a return, the call that must have been reached. */
  public @Nullable Node call;

  Way(Node from, Node to, Kind kind, int index) {
    this.from = from;
    this.to = to;
    this.kind = kind;
    this.index = index;
  }

  /** Returns how many of the first values that its target receives are not passed. */
  public int unpassed() {
    return to.receives.length - links.size();
  }
}
