package dev.irdl.spi.flow;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.RegionBranch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ways of one {@link RegionBranch}, and which senders feed which arguments and results. {@link
 * RegionFlows} reads it.
 *
 * <p>Lanes are dropped in two steps, since those of different ops may feed each other: first {@link
 * #stopSending} for all ops, and then {@link #stopReceiving}.
 */
public final class RegionFlow {
  private final Operation op;
  private final List<Way> ways;

  /** The channel to each region by its index, and last the one to the results. */
  private final Channel[] channels;

  RegionFlow(Operation op, List<Way> ways) {
    this.op = op;
    this.ways = List.copyOf(ways);
    this.channels = new Channel[op.getRegionCount() + 1];
    int[] leader = new int[channels.length];
    Arrays.setAll(leader, target -> target);
    Map<Operation, Integer> firstTargets = new HashMap<>();
    for (Way way : ways) {
      int target = indexOf(way.target());
      Integer first = way.hasList() ? firstTargets.putIfAbsent(way.sender(), target) : null;
      if (first != null) {
        leader[find(leader, target)] = find(leader, first);
      }
    }
    Arrays.setAll(channels, target -> new Channel(op));
    Arrays.setAll(channels, target -> channels[find(leader, target)]);
    ways.forEach(way -> channelTo(way.target()).add(way));
  }

  private static int find(int[] leader, int target) {
    int at = target;
    while (leader[at] != at) {
      leader[at] = leader[leader[at]];
      at = leader[at];
    }
    return at;
  }

  private int indexOf(@Nullable Region target) {
    return target == null ? channels.length - 1 : target.getIndex();
  }

  /** Returns every way: those from the op itself first. */
  public List<Way> ways() {
    return ways;
  }

  /** Returns the channel to a region, or for null to the results. It may have no senders. */
  public Channel channelTo(@Nullable Region target) {
    return channels[indexOf(target)];
  }

  /** Returns the channels that have senders. */
  public List<Channel> channels() {
    return Arrays.stream(channels).filter(each -> !each.senders().isEmpty()).distinct().toList();
  }

  /** Removes the operands of some lanes, whose channels must be able to resize. */
  public void stopSending(Collection<Lane> lanes) {
    Map<Operation, BitSet> dropped = new LinkedHashMap<>();
    for (Lane lane : lanes) {
      for (Use use : lane.sent()) {
        dropped.computeIfAbsent(use.getOwner(), key -> new BitSet()).set(use.getIndex());
      }
    }
    dropped.forEach(
        (sender, places) -> {
          sender.replaceOperands(without(sender.getOperands(), places));
          Channel.resizeLastMember(sender, MemberKind.OPERAND, -places.cardinality());
        });
  }

  /**
   * Removes the arguments and results of some lanes, which nothing may use any more. This flow is
   * then out of date.
   *
   * @return the op, which is made anew if it loses results
   */
  public Operation stopReceiving(Collection<Lane> lanes) {
    Set<Value> dropped = new HashSet<>();
    lanes.forEach(lane -> dropped.addAll(lane.received()));
    for (Region region : op.getRegions()) {
      if (!region.isEmpty()) {
        region.getEntry().eraseArgumentsIf(dropped::contains);
      }
    }
    BitSet results = new BitSet();
    for (int i = 0; i < op.getResultCount(); i++) {
      results.set(i, dropped.contains(op.getResult(i)));
    }
    return results.isEmpty() ? op : remakeWithout(results);
  }

  private Operation remakeWithout(BitSet results) {
    List<Value> kept = without(op.getResults(), results);
    Operation remade = OperationState.like(op).resultTypes(Value.typesOf(kept)).create();
    Channel.resizeLastMember(remade, MemberKind.RESULT, -results.cardinality());
    remade.insertBefore(op);
    IrAccess.get().moveRegions(op, remade);
    for (int i = 0; i < kept.size(); i++) {
      remade.getResult(i).setName(kept.get(i).getName().orElse(null));
      kept.get(i).replaceAllUsesWith(remade.getResult(i));
    }
    op.erase();
    return remade;
  }

  private static List<Value> without(List<Value> values, BitSet places) {
    return IntStream.range(0, values.size())
        .filter(i -> !places.get(i))
        .mapToObj(values::get)
        .toList();
  }
}
