package dev.irdl.passes.internal.flow;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An SSA value, or one of the values that a function returns, whichever way it does. */
public final class Cell extends Vertex {
  static final Cell[] NONE = {};

  /** The value, or null for what a function returns. */
  public final @Nullable Value value;

  public final Type type;

  /** The node of the op that has this as a result, or that makes it for one of its regions. */
  public @Nullable Node owner;

  /** The nodes that {@linkplain Node#reads read} this. */
  public List<Node> readers = List.of();

  /** Where this is passed to. */
  public List<Link> outgoing = List.of();

  /** What is passed to this. */
  public List<Link> incoming = List.of();

  /** Whether it comes from outside the graph, or is used before it is defined. */
  public boolean isUnknown;

  /** Scratch space for telling the operands that an op passes on from those that it reads. */
  int timesPassed;

  Cell(int order, @Nullable Value value, Type type) {
    super(order);
    this.value = value;
    this.type = type;
  }
}
