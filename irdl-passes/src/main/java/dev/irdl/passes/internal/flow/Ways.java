package dev.irdl.passes.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.trait.Exits;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.RegionBranch.Constants;
import dev.irdl.trait.RegionBranch.Successor;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the ways within functions, from what terminators and the ops around them state. */
final class Ways {
  private final FlowGraph graph;
  private final Map<Block, Node> blockStarts = new HashMap<>();
  private final List<Node> blockEnds = new ArrayList<>();
  private final Map<Operation, Holder> holders = new HashMap<>();
  private final Exits exits = new Exits(/* countsUnregistered= */ true);

  Ways(FlowGraph graph) {
    this.graph = graph;
  }

  void addBlockStart(Block block, Node start) {
    blockStarts.put(block, start);
  }

  void addBlockEnd(Node end) {
    blockEnds.add(end);
  }

  void connectAll() {
    // One terminator that says too little voids what the ops around it state, so all are read
    // first.
    List<@Nullable Holder> targets = new ArrayList<>(blockEnds.size());
    for (Node end : blockEnds) {
      targets.add(findTarget(end));
    }
    graph.holders.forEach(this::connectEntries);
    for (int i = 0; i < blockEnds.size(); i++) {
      connectEnd(blockEnds.get(i), targets.get(i));
    }
    graph.holders.forEach(Ways::defineUnpassedValues);
  }

  /** Returns the op that gets control at the end of a block, if that is known. */
  private @Nullable Holder findTarget(Node end) {
    Holder holder = requireNonNull(end.holder);
    Operation last = terminatorAt(end);
    if (last == null) {
      holder.branch = null;
      return holder;
    }
    if (last.getSuccessorCount() > 0) {
      return null;
    }
    RegionBranch.Exit exit = last.as(RegionBranch.Exit.class).orElse(null);
    if (exit != null) {
      if (holders.isEmpty()) {
        graph.holders.forEach(each -> holders.put(each.op, each));
      }
      return holders.get(exit.exitTarget());
    }
    if (holder.routine != null
        || last.hasTrait(YieldsToParent.class)
        || !exits.hasUnstatedExit(holder.op)) {
      return holder;
    }
    for (Holder left = holder;
        left != null && left.routine == null && !left.isLeftBlindly;
        left = left.parent) {
      left.isLeftBlindly = true;
      left.branch = null;
    }
    return null;
  }

  private static @Nullable Operation terminatorAt(Node end) {
    Operation last = requireNonNull(end.block).getLast();
    return last != null
            && (last.getSuccessorCount() > 0
                || last.getDefinition().mightHaveTrait(Terminator.class))
        ? last
        : null;
  }

  private void connectEntries(Holder holder) {
    RegionBranch branch = holder.branch;
    Routine routine = holder.routine;
    if (routine == null) {
      boolean onlyBranches =
          branch != null && Effects.own(holder.op).filter(List::isEmpty).isPresent();
      holder.unknownCodeDepth =
          onlyBranches ? requireNonNull(holder.parent).unknownCodeDepth : holder.depth;
    }
    if (branch != null) {
      connect(holder.start, holder, branch.entries(Constants.NONE), holder);
      return;
    }
    for (Node entry : holder.entries) {
      if (entry != null && (routine == null || !entry.equals(routine.entry()))) {
        graph.addWay(holder.start, entry, Way.Kind.FORWARD).runsUnknownCode = true;
      }
    }
    graph.addWay(holder.start, holder.start.end, Way.Kind.FORWARD).runsUnknownCode =
        routine == null;
  }

  private void connectEnd(Node end, @Nullable Holder target) {
    Holder holder = requireNonNull(end.holder);
    Operation last = terminatorAt(end);
    Routine routine = holder.enclosingRoutine;
    if (last != null && last.getSuccessorCount() > 0) {
      for (int i = 0; i < last.getSuccessorCount(); i++) {
        Edge edge = last.getEdge(i);
        Node start = requireNonNull(blockStarts.get(edge.getTarget()));
        graph.addWay(end, start, edge.getOperands().orElse(null));
      }
    } else if (target == null) {
      end.escapes = true;
      if (routine != null) {
        graph.addWay(end, routine.exit(), Way.Kind.FORWARD).runsUnknownCode = true;
      }
    } else if (target.routine != null) {
      connectReturn(end, last, target.routine);
    } else if (target.branch != null) {
      connect(end, holder, target.branch.successors(requireNonNull(last), Constants.NONE), target);
    } else {
      end.escapes = true;
    }
  }

  private void connectReturn(Node end, @Nullable Operation last, Routine routine) {
    Holder holder = requireNonNull(end.holder);
    if (holder.equals(routine.holder) && !routine.isBody(requireNonNull(end.block).getRegion())) {
      end.escapes = true;
      return;
    }
    List<Value> returned =
        last != null
                && (last.hasTrait(ReturnLike.class) || last.as(RegionBranch.Exit.class).isPresent())
                && last.getOperandCount() == routine.exit().receives.length
            ? last.getOperands()
            : null;
    graph.addWay(end, routine.exit(), returned).runsUnknownCode = holder.mayCatch();
  }

  /** Adds the ways that an op lists, from a node that lies within it at any depth. */
  private void connect(Node from, Holder nearest, List<Successor> successors, Holder chooser) {
    from.chooser = chooser;
    for (Successor successor : successors) {
      Way way = graph.addWay(from, chooser.targetOf(successor), successor.values());
      way.runsUnknownCode = nearest.unknownCodeDepth >= chooser.depth;
    }
  }

  private static void defineUnpassedValues(Holder holder) {
    for (Node entry : holder.entries) {
      if (entry != null && (holder.routine == null || !entry.equals(holder.routine.entry()))) {
        defineUnpassedValues(holder.start, entry);
      }
    }
    defineUnpassedValues(holder.start, holder.start.end);
  }

  private static void defineUnpassedValues(Node owner, Node join) {
    join.ownCount = join.receives.length;
    for (Way way : join.incoming) {
      join.ownCount = Math.min(join.ownCount, way.unpassed());
    }
    for (int i = 0; i < join.ownCount; i++) {
      join.receives[i].owner = owner;
      owner.defines = Vertex.added(owner.defines, join.receives[i]);
    }
  }
}
