package dev.irdl.spi.flow;

import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists of passed values that must keep one length, because ways join them. An {@code scf.for} has
 * one channel, from its operands and its yield to its body and its results. An {@code scf.while}
 * has two: one to its test, and one from its condition.
 */
public final class Channel {
  private final Operation op;
  private final Set<Operation> senders = new LinkedHashSet<>();
  private final Set<Region> regions = new LinkedHashSet<>();
  private boolean givesResults;
  private int width = Integer.MAX_VALUE;
  private boolean hasGap;

  Channel(Operation op) {
    this.op = op;
  }

  /** Takes in a way to one of this channel's targets. */
  void add(Way way) {
    if (way.target() == null) {
      givesResults = true;
    } else {
      regions.add(way.target());
    }
    if (way.hasList()) {
      senders.add(way.sender());
      width = Math.min(width, way.count());
    } else {
      hasGap = true;
    }
  }

  /** Returns the ops whose last operands are passed. */
  public Set<Operation> senders() {
    return Collections.unmodifiableSet(senders);
  }

  /**
   * Returns whether lanes can be added and dropped: the op is {@link RegionBranch.Carrying}, and
   * every way to the targets has a list. If one has none, values also arrive that no lane shows.
   */
  public boolean canResize() {
    return !hasGap && op.as(RegionBranch.Carrying.class).isPresent();
  }

  /** Returns the places that all the lists have, from first to last. */
  public List<Lane> lanes() {
    List<Lane> lanes = new ArrayList<>();
    for (int fromEnd = senders.isEmpty() ? 0 : width; fromEnd > 0; fromEnd--) {
      List<Use> sent = new ArrayList<>();
      for (Operation sender : senders) {
        sent.add(sender.getUse(sender.getOperandCount() - fromEnd));
      }
      lanes.add(new Lane(List.copyOf(sent), receivers(fromEnd)));
    }
    return lanes;
  }

  private List<Value> receivers(int fromEnd) {
    List<Value> received = new ArrayList<>();
    for (Region region : regions) {
      Block entry = region.getEntry();
      received.add(entry.getArgument(entry.getArgumentCount() - fromEnd));
    }
    if (givesResults) {
      received.add(op.getResult(op.getResultCount() - fromEnd));
    }
    return List.copyOf(received);
  }

  /**
   * Gives each target more arguments or results, in place. Each sender must then {@link #send} as
   * many values.
   */
  public void receive(List<Type> types) {
    for (Region region : regions) {
      types.forEach(type -> region.getEntry().addArgument(type, op.getLocation()));
    }
    if (givesResults) {
      op.addResults(types);
      resizeLastMember(op, MemberKind.RESULT, types.size());
    }
    width += types.size();
  }

  /** Gives one of the senders more operands at the end. */
  public void send(Operation sender, List<Value> values) {
    values.forEach(value -> sender.insertOperand(sender.getOperandCount(), value));
    resizeLastMember(sender, MemberKind.OPERAND, values.size());
  }

  /** Keeps the stored segment sizes right, if the op has any. */
  static void resizeLastMember(Operation op, MemberKind kind, int change) {
    Member stored = op.getDefinition().signature().layout(kind).sizes();
    if (stored != null && op.getStored(stored) instanceof DenseArrayAttr old) {
      int[] sizes = new int[old.size()];
      Arrays.setAll(sizes, old::getInt);
      sizes[sizes.length - 1] += change;
      op.setAttribute(stored.name(), DenseArrayAttr.ofInts(sizes));
    }
  }
}
