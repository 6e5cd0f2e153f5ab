package dev.irdl.passes.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.cfg.BlockOrder;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.RegionBranch;
import dev.irdl.verify.Dominance;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the nodes and the cells of a graph, in their order and with no recursion. */
final class Nodes {
  private final FlowGraph graph;
  private final Calls calls;
  private final Ways ways;
  private final Deque<Cursor> cursors = new ArrayDeque<>();

  /** The place that the walk has reached in one op's regions. */
  private static final class Cursor {
    final Holder holder;
    int region = -1;
    Iterator<Block> blocks = Collections.emptyIterator();
    boolean isGraph;

    /** The first and the latest node of the open block. */
    @Nullable Node first;

    @Nullable Node last;
    @Nullable Operation upcoming;

    Cursor(Holder holder) {
      this.holder = holder;
    }
  }

  Nodes(FlowGraph graph, Calls calls, Ways ways) {
    this.graph = graph;
    this.calls = calls;
    this.ways = ways;
  }

  void addAll(Operation root) {
    enter(root, graph.addNode(root, null, null));
    while (!cursors.isEmpty()) {
      Cursor at = cursors.getFirst();
      if (at.upcoming != null) {
        addOp(at.upcoming, at);
      } else if (at.last != null) {
        ways.addBlockEnd(at.last);
        at.last = null;
      } else if (at.blocks.hasNext()) {
        addBlock(at.blocks.next(), at);
      } else if (++at.region < at.holder.entries.length) {
        Region region = at.holder.op.getRegion(at.region);
        at.blocks = inOrder(region).iterator();
        at.isGraph = Dominance.isGraph(region);
      } else {
        leave(cursors.pop().holder);
      }
    }
  }

  private void addBlock(Block block, Cursor at) {
    Node start = addJoin(block, at.holder, block.getArguments());
    start.isBlockStart = true;
    if (block.isEntry()) {
      at.holder.entries[at.region] = start;
    } else {
      ways.addBlockStart(block, start);
    }
    at.first = start;
    at.last = start;
    at.upcoming = block.getFirst();
  }

  private void addOp(Operation op, Cursor at) {
    Node node = graph.addNode(op, op.getBlock(), at.holder);
    Node before = requireNonNull(at.last);
    if (at.isGraph) {
      graph.addWay(requireNonNull(at.first), node, Way.Kind.FORWARD).runsUnknownCode = true;
      before.escapes = true;
    } else {
      before.next = node;
      node.previous = before;
    }
    at.upcoming = op.getNext();
    if (op.getRegionCount() > 0) {
      enter(op, node);
      return;
    }
    if (calls.follow(op, node)) {
      addJoinAfter(op, node);
    } else if (op.getResultCount() > 0) {
      Cell[] results = addCells(op.getResults());
      for (Cell result : results) {
        result.owner = node;
      }
      node.defines = List.of(results);
    }
    at.last = node.end;
  }

  private void enter(Operation op, Node start) {
    Holder holder = new Holder(op, start.holder, start);
    FunctionLike function = op.as(FunctionLike.class).orElse(null);
    if (function != null && !function.body().isEmpty()) {
      holder.routine = new Routine(holder, function);
      holder.enclosingRoutine = holder.routine;
      graph.routines.add(holder.routine);
    } else if (holder.parent != null && op.getRegions().stream().noneMatch(Dominance::isGraph)) {
      holder.branch = op.as(RegionBranch.class).orElse(null);
    }
    graph.holders.add(holder);
    cursors.push(new Cursor(holder));
  }

  private void leave(Holder holder) {
    Routine routine = holder.routine;
    if (routine != null) {
      Node exit = graph.addNode(null, null, holder);
      exit.receives =
          routine.function.functionType().results().stream()
              .map(type -> graph.addCell(null, type))
              .toArray(Cell[]::new);
      routine.exit = exit;
    }
    addJoinAfter(holder.op, holder.start);
    if (!cursors.isEmpty()) {
      cursors.getFirst().last = holder.start.end;
    }
  }

  private void addJoinAfter(Operation op, Node node) {
    node.end = addJoin(node.block, node.holder, node.holder == null ? List.of() : op.getResults());
    for (Cell result : node.end.receives) {
      result.owner = node;
    }
  }

  private Node addJoin(@Nullable Block block, @Nullable Holder holder, List<Value> received) {
    Node join = graph.addNode(null, block, holder);
    join.receives = addCells(received);
    return join;
  }

  private Cell[] addCells(List<Value> values) {
    Cell[] cells = values.isEmpty() ? Cell.NONE : new Cell[values.size()];
    for (int i = 0; i < cells.length; i++) {
      Value value = values.get(i);
      cells[i] = graph.addCell(value, value.getType());
    }
    return cells;
  }

  /** Returns the blocks that control can reach, and then the rest. */
  private static Collection<Block> inOrder(Region region) {
    List<Block> reachable = BlockOrder.reversePostOrder(region);
    if (reachable.size() == region.getBlockCount()) {
      return reachable;
    }
    Set<Block> all = new LinkedHashSet<>(reachable);
    all.addAll(region.getBlocks());
    return all;
  }
}
