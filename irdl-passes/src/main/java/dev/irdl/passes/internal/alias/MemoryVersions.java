package dev.irdl.passes.internal.alias;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.AliasAnalysis;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Holder;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.flow.Way;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import dev.irdl.trait.RecursiveEffects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the state of the memory that each op reads, as memory SSA does. If one read dominates an
 * equal one and has its version, nothing between them writes what they read.
 *
 * <p>The nodes of a {@link FlowGraph} are so ordered that a path between two such reads stays
 * between them, apart from going round the loops that hold the second but not the first. So a
 * version is the later of two places: the last write that the read may see, and the start of the
 * innermost loop around it that holds such a write further on. Each is one binary search.
 */
public final class MemoryVersions {
  /** The nodes from a start to an end, which may repeat. */
  private record Loop(int start, int end) {}

  private final FlowGraph graph;
  private final Writes writes;
  private final Map<Operation, Integer> versions = new HashMap<>();

  public MemoryVersions(Operation root, AliasAnalysis aliases) {
    graph = FlowGraph.withoutCalls(root);
    writes = new Writes(aliases);
    numberReads(findWritesAndReads(), findLoops());
  }

  /** Returns the version of what an op reads. */
  public int of(Operation reader) {
    return requireNonNull(versions.get(reader));
  }

  /** Returns the op that made a version, unless it comes from a loop or from unknown code. */
  public @Nullable Operation writerOf(int version) {
    return ((Node) graph.vertices.get(version)).op;
  }

  /** Returns the nodes that read. */
  private List<Node> findWritesAndReads() {
    List<Node> readers = new ArrayList<>();
    Map<Node, Operation> ends = new HashMap<>();
    for (Vertex vertex : graph.vertices) {
      if (!(vertex instanceof Node node) || node.holder == null) {
        continue;
      }
      // An op with regions may write both before and after they run.
      Operation op = node.op != null ? node.op : ends.remove(node);
      if (op != null && addWrites(op, node.order) && node.op != null) {
        readers.add(node);
      }
      if (node.op != null && !node.isPlainOp()) {
        ends.put(node.end, node.op);
      }
    }
    return readers;
  }

  /** Returns whether the op also states a read. */
  private boolean addWrites(Operation op, int place) {
    List<Effect> effects = Accesses.effectsOf(op);
    if (effects == null) {
      writes.add(null, place);
      return false;
    }
    boolean reads = false;
    for (Effect effect : effects) {
      reads |= effect.kind() == Effect.Kind.READ;
      if (effect.kind() == Effect.Kind.WRITE || effect.kind() == Effect.Kind.FREE) {
        writes.add(effect.target(), place);
      }
    }
    return reads;
  }

  /** Returns the loops by their start. One that overlaps a later one is stretched to hold it. */
  private Deque<Loop> findLoops() {
    int[] ends = new int[graph.vertices.size()];
    for (Holder holder : graph.holders) {
      for (Node entry : holder.entries) {
        if (entry != null && holder.branch == null) {
          ends[entry.order] = holder.start.end.order;
        }
      }
    }
    Deque<Loop> loops = new ArrayDeque<>();
    Deque<Loop> outermost = new ArrayDeque<>();
    for (int start = ends.length - 1; start >= 0; start--) {
      int end = ends[start];
      if (graph.vertices.get(start) instanceof Node node) {
        for (Way way : node.incoming) {
          end = way.kind == Way.Kind.BACK ? Math.max(end, way.from.order) : end;
        }
      }
      if (end > 0) {
        while (!outermost.isEmpty() && outermost.getFirst().start() <= end) {
          end = Math.max(end, outermost.pop().end());
        }
        outermost.push(new Loop(start, end));
        loops.push(outermost.getFirst());
      }
    }
    return loops;
  }

  private void numberReads(List<Node> readers, Deque<Loop> loops) {
    Map<Holder, Integer> barriers = findBarriers();
    List<Loop> open = new ArrayList<>();
    for (Node node : readers) {
      while (!loops.isEmpty() && loops.getFirst().start() <= node.order) {
        closeBefore(loops.getFirst().start(), open);
        open.add(loops.pop());
      }
      closeBefore(node.order, open);
      Operation op = requireNonNull(node.op);
      // An op of a graph falls through from no other, and has a version of its own.
      int version = node.previous == null ? node.order : requireNonNull(barriers.get(node.holder));
      for (Effect effect : requireNonNull(Accesses.effectsOf(op))) {
        if (effect.kind() == Effect.Kind.READ) {
          for (List<Integer> places : writes.seenBy(effect.target())) {
            version = Math.max(version, versionAt(node.order, places, open));
          }
        }
      }
      versions.put(op, version);
    }
  }

  private static void closeBefore(int place, List<Loop> open) {
    while (!open.isEmpty() && open.get(open.size() - 1).end() < place) {
      open.remove(open.size() - 1);
    }
  }

  /**
   * Returns for each op the first place in the nearest whose regions may find any memory changed.
   */
  private Map<Holder, Integer> findBarriers() {
    Map<Holder, Integer> barriers = new HashMap<>();
    for (Holder holder : graph.holders) {
      boolean isPlain =
          holder.parent != null
              && holder.op.hasTrait(RecursiveEffects.class)
              && Effects.own(holder.op).orElseThrow().isEmpty()
              && holder.start.previous != null;
      barriers.put(
          holder, isPlain ? requireNonNull(barriers.get(holder.parent)) : holder.start.order + 1);
    }
    return barriers;
  }

  private static int versionAt(int place, List<Integer> writes, List<Loop> open) {
    int found = Collections.binarySearch(writes, place);
    int next = found < 0 ? ~found : found;
    int last = next == 0 ? 0 : writes.get(next - 1);
    if (next == writes.size()) {
      return last;
    }
    // Outer loops end later, so those that hold the next write come first.
    int holding = 0;
    for (int beyond = open.size(); holding < beyond; ) {
      int middle = (holding + beyond) >>> 1;
      if (open.get(middle).end() >= writes.get(next)) {
        holding = middle + 1;
      } else {
        beyond = middle;
      }
    }
    return holding == 0 ? last : Math.max(last, open.get(holding - 1).start());
  }
}
