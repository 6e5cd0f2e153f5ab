package dev.irdl.passes.internal.flow;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How control and values flow within an op: through blocks, regions and calls alike.
 *
 * <p>Where the IR says too little, the graph says that anything may happen:
 *
 * <ul>
 *   <li>An op that is not a {@link RegionBranch} may run its regions at any time, and unknown code
 *       in between. It reads all its operands, and defines its results and its regions' arguments.
 *   <li>So may each op that a terminator can leave without saying where it goes. The function
 *       around them may return anything.
 *   <li>The ops of a graph region may run in any order, and nothing is known of a value that is
 *       used before it is defined.
 *   <li>A function has unknown callers unless it is private and named only by calls.
 * </ul>
 */
public final class FlowGraph {
  /** All nodes and cells, by their order. The first is the root. */
  public final List<Vertex> vertices = new ArrayList<>();

  /** All ops with regions, outermost first. */
  public final List<Holder> holders = new ArrayList<>();

  public final List<Routine> routines = new ArrayList<>();

  private final Map<Value, Cell> cells = new HashMap<>();
  private int wayCount;

  private FlowGraph() {}

  /** Reads an op, and follows the calls between the functions in it. */
  public static FlowGraph of(Operation root) {
    return read(root, true);
  }

  /** Reads an op, and takes each call for an op like any other. */
  public static FlowGraph withoutCalls(Operation root) {
    return read(root, false);
  }

  private static FlowGraph read(Operation root, boolean followsCalls) {
    FlowGraph graph = new FlowGraph();
    Calls calls = new Calls(graph, followsCalls);
    Ways ways = new Ways(graph);
    new Nodes(graph, calls, ways).addAll(root);
    ways.connectAll();
    calls.connectAll();
    Operands.connectAll(graph);
    return graph;
  }

  /** Returns the cell of a value that is defined or used within the root. */
  public @Nullable Cell find(Value value) {
    return cells.get(value);
  }

  public int wayCount() {
    return wayCount;
  }

  Node addNode(@Nullable Operation op, @Nullable Block block, @Nullable Holder holder) {
    Node node = new Node(vertices.size(), op, block, holder);
    vertices.add(node);
    return node;
  }

  Cell addCell(@Nullable Value value, Type type) {
    Cell cell = new Cell(vertices.size(), value, type);
    vertices.add(cell);
    if (value != null) {
      cells.put(value, cell);
    }
    return cell;
  }

  /** Returns the cell of a value that a node uses. All that the root defines must have cells. */
  Cell usedBy(Node user, Value value) {
    Cell cell = cells.get(value);
    if (cell == null) {
      cell = addCell(value, value.getType());
    }
    cell.isUnknown |= cell.order > user.order;
    return cell;
  }

  /** Adds a way within a function. It passes values if they are given, and fit its target. */
  Way addWay(Node from, Node to, @Nullable List<Value> values) {
    Way way = addWay(from, to, to.order > from.order ? Way.Kind.FORWARD : Way.Kind.BACK);
    // A terminator with regions leaves from the join after it, and reads all its operands.
    if (values != null && from.op != null && fit(values, to.receives)) {
      pass(way, values);
    }
    return way;
  }

  Way addWay(Node from, Node to, Way.Kind kind) {
    Way way = new Way(from, to, kind, wayCount++);
    from.outgoing = Vertex.added(from.outgoing, way);
    to.incoming = Vertex.added(to.incoming, way);
    return way;
  }

  void pass(Way way, List<Value> values) {
    int first = way.to.receives.length - values.size();
    way.statesValues = true;
    for (int i = 0; i < values.size(); i++) {
      Cell from = usedBy(way.from, values.get(i));
      way.links = Vertex.added(way.links, Link.connect(way, from, way.to.receives[first + i]));
    }
  }

  private static boolean fit(List<Value> values, Cell[] targets) {
    int first = targets.length - values.size();
    for (int i = 0; first >= 0 && i < values.size(); i++) {
      if (!values.get(i).getType().equals(targets[first + i].type)) {
        return false;
      }
    }
    return first >= 0;
  }
}
