package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.verify.Dominators;
import dev.irdl.internal.verify.Frontiers;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.flow.RegionFlow;
import dev.irdl.spi.flow.RegionFlows;
import dev.irdl.spi.flow.Way;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.VariableSlot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph on which slots are promoted: one for all blocks and regions within an op.
 *
 * <p>Besides the real edges, each op has one to each of its regions and one to the node after it.
 * No value flows along those. They keep a node in a region from dominating any outside it, so that
 * to dominate is to be visible, and a value that leaves a region does so through a phi.
 */
final class PromotionGraph {
  private record Branching(RegionFlow flow, Node before, Node after) {}

  private final Map<Value, Slot> slots;
  private final RegionFlows flows;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Block, Node> starts = new HashMap<>();
  private final Map<Operation, Node> terminators = new HashMap<>();
  private final List<Branching> branchings = new ArrayList<>();

  final Dominators tree;
  final Frontiers frontiers;

  /** The reachable nodes, each followed by those that it dominates. */
  final List<Node> preOrder = new ArrayList<>();

  /** Builds the graph, and gives each slot its accesses. */
  PromotionGraph(Operation root, Map<Value, Slot> slots) {
    this.slots = slots;
    this.flows = new RegionFlows(root);
    enter(root, add(new Block(), root, root, root), root, root);
    for (int i = 1; i < nodes.size(); i++) {
      if (nodes.get(i).after == null) {
        scan(nodes.get(i));
      }
    }
    branchings.forEach(this::connect);
    int[][] successors = new int[nodes.size()][];
    for (Node node : nodes) {
      successors[node.number] = new int[node.successors.size()];
      Arrays.setAll(successors[node.number], i -> node.successors.get(i).number);
    }
    tree = new Dominators(successors);
    frontiers = new Frontiers(successors, tree);
    listAccesses();
  }

  Node node(int number) {
    return nodes.get(number);
  }

  int depth(Node node) {
    return tree.depth(node.number);
  }

  boolean dominates(Node dominator, Node node) {
    return tree.dominates(dominator.number, node.number);
  }

  /** Returns whether a value that flows into a node is defined on every path there, and visible. */
  boolean isAvailable(Value value, Node node) {
    Node home = starts.get(value.getBlock());
    return home == null || (!home.equals(node) && dominates(home, node));
  }

  private Node add(Block block, @Nullable Operation after, Operation opaque, Operation closure) {
    Node node = new Node(nodes.size(), block, after, opaque, closure);
    nodes.add(node);
    return node;
  }

  private Node startOf(Block block) {
    return requireNonNull(starts.get(block));
  }

  private void enter(Operation op, Node before, Operation opaque, Operation closure) {
    for (Region region : op.getRegions()) {
      for (Block block = region.getFirst(); block != null; block = block.getNext()) {
        starts.put(block, add(block, null, opaque, closure));
      }
      if (!region.isEmpty()) {
        before.successors.add(startOf(region.getEntry()));
      }
    }
  }

  private void scan(Node start) {
    Node node = start;
    for (Operation op = start.block.getFirst(); op != null; op = op.getNext()) {
      noteAccess(op, node);
      if (op.getRegionCount() > 0) {
        node = passThrough(op, node);
      }
    }
    Operation last = start.block.getLast();
    if (last != null) {
      terminators.put(last, node);
      for (Block target : last.getSuccessors()) {
        startOf(target).addInflow(node, last, /* isTaken= */ true);
      }
    }
  }

  private void noteAccess(Operation op, Node node) {
    for (int i = 0; i < op.getOperandCount(); i++) {
      Slot slot = slots.get(op.getOperand(i));
      if (slot != null) {
        boolean loads = op.as(VariableSlot.Load.class).isPresent();
        node.accesses.add(new Access(loads ? Access.Kind.LOAD : Access.Kind.STORE, slot, op, node));
      }
    }
    for (int i = 0; i < op.getResultCount(); i++) {
      Slot slot = slots.get(op.getResult(i));
      if (slot != null) {
        node.accesses.add(new Access(Access.Kind.CREATE, slot, op, node));
      }
    }
  }

  /** Adds the nodes of an op's blocks, and returns the node after it. */
  private Node passThrough(Operation op, Node before) {
    Node after = add(before.block, op, before.opaque, before.closure);
    before.successors.add(after);
    RegionFlow flow = flows.of(op).orElse(null);
    if (flow != null) {
      branchings.add(new Branching(flow, before, after));
    }
    boolean runsInPlace =
        op.hasTrait(RecursiveEffects.class) || op.as(RegionBranch.class).isPresent();
    enter(op, before, flow != null ? before.opaque : op, runsInPlace ? before.closure : op);
    return after;
  }

  private void connect(Branching branching) {
    List<Node> targets = new ArrayList<>();
    for (Way way : branching.flow().ways()) {
      Node target = way.target() == null ? branching.after() : startOf(way.target().getEntry());
      if (target.channel == null) {
        target.channel = branching.flow().channelTo(way.target());
        targets.add(target);
      }
      target.addInflow(nodeOf(way.sender(), branching), way.sender(), /* isTaken= */ true);
    }
    for (Node target : targets) {
      Set<Operation> others = new LinkedHashSet<>(requireNonNull(target.channel).senders());
      target.inflows.forEach(inflow -> others.remove(inflow.sender()));
      others.forEach(
          sender -> target.addInflow(nodeOf(sender, branching), sender, /* isTaken= */ false));
    }
  }

  private Node nodeOf(Operation sender, Branching branching) {
    return sender.equals(branching.after().after)
        ? branching.before()
        : requireNonNull(terminators.get(sender));
  }

  private void listAccesses() {
    Node[] path = new Node[nodes.size()];
    for (int number : tree.preOrder()) {
      Node node = nodes.get(number);
      node.isReachable = true;
      preOrder.add(node);
      path[depth(node)] = node;
      for (Access access : node.accesses) {
        List<Access> all = access.slot.accesses;
        all.add(access);
        if (all.size() > 1) {
          access.slot.commonDepth = commonDepth(path, depth(node), all.get(1).node);
        }
      }
    }
    for (Node node : nodes) {
      if (!node.isReachable) {
        node.accesses.forEach(access -> access.slot.unreachable.add(access));
      }
    }
  }

  /** Returns the depth of the last node on a path from the entry that dominates another node. */
  private int commonDepth(Node[] path, int end, Node other) {
    int low = 0;
    for (int high = Math.min(end, depth(other)); low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (dominates(path[middle], other)) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
