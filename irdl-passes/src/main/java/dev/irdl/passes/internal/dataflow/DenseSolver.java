package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.Lattice;
import dev.irdl.passes.dataflow.ProgramStates;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.flow.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A solver whose facts are states at nodes. The fact of a node is the state that flows into it:
 * that before it when going forwards, and that after it when going backwards.
 */
abstract class DenseSolver<S> extends Solver<S> implements ProgramStates<S> {
  private final List<@Nullable S> outflows;
  private final Map<Operation, Node> nodes = new HashMap<>();

  DenseSolver(FlowGraph graph, Lattice<S> lattice, boolean isForward) {
    super(graph, lattice, isForward);
    outflows = new ArrayList<>(Collections.nCopies(graph.vertices.size(), null));
    for (Vertex vertex : graph.vertices) {
      if (vertex instanceof Node node && node.op != null && node.holder != null) {
        nodes.put(node.op, node);
      }
    }
  }

  /** Returns the state that flows out of an op. */
  abstract S transfer(Operation op, S state);

  /** Hands the state that flows out of a node to its neighbours. */
  abstract void spread(Node node, S state);

  @Override
  final void visit(Vertex vertex) {
    Node node = (Node) vertex;
    S state = requireNonNull(factOf(node));
    if (node.isPlainOp()) {
      state = transfer(requireNonNull(node.op), state);
    }
    outflows.set(node.order, state);
    spread(node, state);
  }

  final void cross(Way way, Node target, S state) {
    raise(target, way.runsUnknownCode ? top : state, way.kind);
  }

  final @Nullable S outflow(Node node) {
    return outflows.get(node.order);
  }

  final Optional<S> stateOf(Operation op, Function<Node, @Nullable S> side) {
    Node node = nodes.get(op);
    return Optional.ofNullable(node == null ? top : side.apply(node));
  }
}
