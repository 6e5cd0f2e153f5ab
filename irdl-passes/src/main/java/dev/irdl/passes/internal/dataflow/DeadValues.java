package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.passes.RemoveDeadValues;
import dev.irdl.passes.internal.flow.Cell;
import dev.irdl.passes.internal.flow.EdgeOperands;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Holder;
import dev.irdl.passes.internal.flow.Link;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Routine;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.spi.flow.Channel;
import dev.irdl.spi.flow.Lane;
import dev.irdl.spi.flow.RegionFlow;
import dev.irdl.spi.flow.RegionFlows;
import dev.irdl.trait.Effects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One run of {@link RemoveDeadValues}.
 *
 * <p>A value that is passed somewhere can go only with the place that receives it. So the places
 * that can be dropped are found first, and whatever is passed to any other counts as live.
 */
public final class DeadValues {
  private final FlowGraph graph;
  private final LiveValues analysis = new LiveValues();
  private final BackwardSolver<Boolean> liveness;
  private final boolean[] isDroppable;

  private final List<Node> blocks = new ArrayList<>();
  private final Map<Holder, RegionFlow> flows = new LinkedHashMap<>();
  private final List<FunctionSignature> signatures = new ArrayList<>();

  private DeadValues(Operation root, Set<Operation> fixedFunctions) {
    graph = FlowGraph.of(root);
    liveness = new BackwardSolver<>(graph, analysis);
    isDroppable = new boolean[graph.vertices.size()];
    findDroppableArguments();
    findDroppableLanes(new RegionFlows(root));
    findDroppableSignatures(fixedFunctions);
    for (Vertex vertex : graph.vertices) {
      if (vertex instanceof Cell cell && !isDroppable[cell.order]) {
        cell.incoming.forEach(link -> liveness.raise(link.from(), true));
      }
    }
    liveness.solve();
  }

  public static void removeAll(Operation root) {
    // Whether a function can have a shorter type is known only once the analysis has found it.
    Set<Operation> fixedFunctions = new HashSet<>();
    DeadValues values;
    do {
      values = new DeadValues(root, fixedFunctions);
    } while (fixedFunctions.addAll(values.functionsThatCannotShrink()));
    values.remove();
    eraseUnusedOps(root);
  }

  private void findDroppableArguments() {
    for (Vertex vertex : graph.vertices) {
      if (vertex instanceof Node join
          && join.isBlockStart
          && join.receives.length > 0
          && !requireNonNull(join.block).isEntry()
          && join.incoming.stream().allMatch(way -> way.unpassed() == 0)) {
        blocks.add(join);
        allowDropping(join.receives);
      }
    }
  }

  private void findDroppableLanes(RegionFlows reader) {
    for (Holder holder : graph.holders) {
      RegionFlow flow = holder.branch == null ? null : reader.of(holder.op).orElse(null);
      if (flow != null) {
        flows.put(holder, flow);
        lanesOf(flow).forEach(this::tie);
      }
    }
  }

  private static Stream<Lane> lanesOf(RegionFlow flow) {
    return flow.channels().stream()
        .filter(Channel::canResize)
        .flatMap(each -> each.lanes().stream());
  }

  /** A lane goes as a whole, so each of its receivers keeps the others live. */
  private void tie(Lane lane) {
    Cell[] cells = lane.received().stream().map(this::cellOf).toArray(Cell[]::new);
    if (Arrays.stream(cells).anyMatch(cell -> cell.incoming.isEmpty())) {
      return;
    }
    allowDropping(cells);
    for (int i = 0; i < cells.length; i++) {
      Link.connect(cells[i].incoming.get(0).way(), cells[(i + 1) % cells.length], cells[i]);
    }
  }

  private void findDroppableSignatures(Set<Operation> fixedFunctions) {
    for (Routine routine : graph.routines) {
      if (!routine.hasUnknownCallers && !fixedFunctions.contains(routine.holder.op)) {
        FunctionSignature signature = new FunctionSignature(routine, this::isDropped);
        signatures.add(signature);
        if (signature.canDropParameters()) {
          allowDropping(routine.entry().receives);
        }
        if (signature.canDropResults()) {
          allowDropping(routine.exit().receives);
          routine.calls.forEach(call -> allowDropping(call.end.receives));
        }
      }
    }
  }

  private void allowDropping(Cell[] cells) {
    for (Cell cell : cells) {
      isDroppable[cell.order] = true;
    }
  }

  private Cell cellOf(Value value) {
    return requireNonNull(graph.find(value));
  }

  private boolean isLive(Cell cell) {
    return requireNonNull(liveness.current(cell));
  }

  private boolean isDropped(Cell cell) {
    return isDroppable[cell.order] && !isLive(cell);
  }

  private boolean isDropped(Value value) {
    return isDropped(cellOf(value));
  }

  private List<Operation> functionsThatCannotShrink() {
    return signatures.stream()
        .filter(signature -> !signature.isAccepted())
        .map(FunctionSignature::function)
        .toList();
  }

  /** Dead values may feed each other in cycles, so all stop being passed before any is erased. */
  private void remove() {
    List<Operation> needless = findNeedlessOps();
    Map<Holder, List<Lane>> lanes = new LinkedHashMap<>();
    flows.forEach(
        (holder, flow) -> {
          List<Lane> dead =
              lanesOf(flow).filter(lane -> isDropped(lane.received().get(0))).toList();
          if (!dead.isEmpty()) {
            lanes.put(holder, dead);
            flow.stopSending(dead);
          }
        });
    blocks.removeIf(block -> Arrays.stream(block.receives).noneMatch(this::isDropped));
    blocks.stream()
        .flatMap(block -> block.incoming.stream())
        .map(way -> requireNonNull(way.from.op))
        .distinct()
        .forEach(branch -> EdgeOperands.stopPassing(branch, this::isDropped));
    signatures.forEach(FunctionSignature::stopPassing);

    Collections.reverse(needless);
    needless.forEach(Operation::erase);

    for (Node start : blocks) {
      Block block = requireNonNull(start.block);
      if (!block.isErased()) {
        block.eraseArgumentsIf(this::isDropped);
      }
    }
    signatures.forEach(FunctionSignature::stopReceiving);
    lanes.forEach(
        (holder, dead) -> {
          if (!holder.op.isErased()) {
            requireNonNull(flows.get(holder)).stopReceiving(dead);
          }
        });
  }

  /** Returns the outermost ops that can be erased, each before those that use it. */
  private List<Operation> findNeedlessOps() {
    List<Operation> needless = new ArrayList<>();
    Predicate<Value> isLive = value -> isLive(cellOf(value));
    for (int i = 1; i < graph.vertices.size(); i++) {
      if (graph.vertices.get(i) instanceof Node node
          && node.op != null
          && analysis.isNeedless(node.op, isLive)) {
        needless.add(node.op);
        i = node.end.order;
      }
    }
    return needless;
  }

  /** A terminator keeps its operands live, even within an op that has now been erased. */
  private static void eraseUnusedOps(Operation root) {
    Effects.Cache effects = new Effects.Cache();
    List<Operation> ops = Walk.preOrder(root);
    for (int i = ops.size() - 1; i > 0; i--) {
      if (effects.isDead(ops.get(i))) {
        ops.get(i).erase();
      }
    }
  }
}
