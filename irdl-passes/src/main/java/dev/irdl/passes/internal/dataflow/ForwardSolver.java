package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.ForwardAnalysis;
import dev.irdl.passes.internal.flow.Cell;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Holder;
import dev.irdl.passes.internal.flow.Link;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Routine;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.flow.Way;
import dev.irdl.trait.ConditionalBranch;
import dev.irdl.trait.RegionBranch;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Solves a {@link ForwardAnalysis} together with reachability, after Wegman and Zadeck: a way is
 * taken only once the facts allow it, and only what is reached adds facts.
 */
public final class ForwardSolver<T> extends SparseSolver<T> {
  private final ForwardAnalysis<T> analysis;
  private final boolean[] isReached;
  private final boolean[] isTaken;

  private ForwardSolver(FlowGraph graph, ForwardAnalysis<T> analysis) {
    super(graph, analysis, /* isForward= */ true);
    this.analysis = analysis;
    isReached = new boolean[graph.vertices.size()];
    isTaken = new boolean[graph.wayCount()];
  }

  public static <T> ForwardSolver<T> solve(FlowGraph graph, ForwardAnalysis<T> analysis) {
    ForwardSolver<T> solver = new ForwardSolver<>(graph, analysis);
    solver.start();
    solver.run();
    return solver;
  }

  /** Returns whether a node may run. */
  boolean isReached(Node node) {
    return isReached[node.order];
  }

  @Override
  @Nullable T initialFact() {
    return null;
  }

  private void start() {
    raiseUnknownValues();
    reach(graph.holders.get(0).start, Way.Kind.FORWARD);
    for (Routine routine : graph.routines) {
      if (routine.hasUnknownCallers) {
        reach(routine.entry(), Way.Kind.FORWARD);
        for (Cell parameter : routine.entry().receives) {
          raise(parameter, top);
        }
      }
    }
  }

  private void reach(Node node, Way.Kind cause) {
    if (!isReached[node.order]) {
      isReached[node.order] = true;
      worklist.add(node, cause);
    }
  }

  @Override
  void visit(Vertex vertex) {
    if (vertex instanceof Node node) {
      visitNode(node);
      return;
    }
    Cell cell = (Cell) vertex;
    for (int i = 0; i < cell.readers.size(); i++) {
      if (isReached(cell.readers.get(i))) {
        worklist.add(cell.readers.get(i), Way.Kind.FORWARD);
      }
    }
    for (int i = 0; i < cell.outgoing.size(); i++) {
      if (isTaken[cell.outgoing.get(i).way().index]) {
        pass(cell.outgoing.get(i));
      }
    }
  }

  private void visitNode(Node node) {
    startStep(node.defines);
    for (Cell operand : node.reads) {
      if (factOf(operand) == null) {
        return;
      }
      addInput(operand);
    }
    if (!node.defines.isEmpty()) {
      analysis.transfer(requireNonNull(node.op), this);
      finishStep();
    }
    if (node.next != null) {
      reach(node.next, Way.Kind.FORWARD);
    }
    if (!node.outgoing.isEmpty()) {
      leave(node);
    }
  }

  private void leave(Node node) {
    for (Way way : possibleWays(node)) {
      if (way.call == null || isReached(way.call)) {
        take(way);
      }
    }
    Way back = node.returnWay();
    if (back != null && isReached(back.from)) {
      take(back);
    }
  }

  private List<Way> possibleWays(Node node) {
    Operation op = node.op;
    if (op == null || node.outgoing.size() == 1 || node.reads.length == 0) {
      return node.outgoing;
    }
    RegionBranch.Constants known = operand -> analysis.constantOf(get(operand), operand.getType());
    Holder chooser = node.chooser;
    if (chooser == null) {
      return op.as(ConditionalBranch.class)
          .filter(unused -> node.isPlainOp())
          .flatMap(branch -> branch.takenEdge(known))
          .map(edge -> List.of(node.outgoing.get(edge.getIndex())))
          .orElse(node.outgoing);
    }
    RegionBranch branch = requireNonNull(chooser.branch);
    List<RegionBranch.Successor> successors =
        op.equals(chooser.op) ? branch.entries(known) : branch.successors(op, known);
    if (successors.size() >= node.outgoing.size()) {
      return node.outgoing;
    }
    Set<Node> targets = successors.stream().map(chooser::targetOf).collect(Collectors.toSet());
    return node.outgoing.stream().filter(way -> targets.contains(way.to)).toList();
  }

  private void take(Way way) {
    if (isTaken[way.index]) {
      return;
    }
    isTaken[way.index] = true;
    reach(way.to, way.kind);
    for (int i = way.to.ownCount; i < way.unpassed(); i++) {
      raise(way.to.receives[i], top, way.kind);
    }
    way.links.forEach(this::pass);
  }

  private void pass(Link link) {
    T fact = factOf(link.from());
    if (fact != null) {
      raise(link.to(), fact, link.way().kind);
    }
  }
}
