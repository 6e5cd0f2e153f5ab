package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.flow.Channel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Changes the IR: live phis become arguments and results, and the slots and their accesses go. */
final class Replacement {
  /** For each channel, the phis of each slot that it must carry. */
  private final Map<Channel, Map<Slot, List<Definition.Phi>>> lanes = new LinkedHashMap<>();

  private final Map<Operation, Map<Block, List<Value>>> branchOperands = new LinkedHashMap<>();

  private Replacement() {}

  static void apply(PromotionGraph graph, List<Slot> slots) {
    Replacement replacement = new Replacement();
    slots.forEach(replacement::addValues);
    replacement.lanes.forEach(Replacement::receive);
    replacement.lanes.forEach(Replacement::send);
    graph.preOrder.forEach(replacement::gatherBranchOperands);
    replacement.branchOperands.forEach(BranchOperands::append);
    // In this order, since a store may use a load, and all use their slots.
    erase(slots, Access.Kind.STORE);
    erase(slots, Access.Kind.LOAD);
    erase(slots, Access.Kind.CREATE);
  }

  private void addValues(Slot slot) {
    if (slot.unset.isLive) {
      Operation unset = slot.op.createUnsetValue().orElseThrow();
      unset.setLocationFrom(slot.op.asOperation());
      slot.unset.value = requireNonNull(slot.address.getBlock()).prepend(unset).getResult(0);
    }
    for (Definition.Phi phi : slot.phis) {
      Channel channel = phi.node.channel;
      if (phi.isLive && channel == null) {
        become(phi, phi.node.block.addArgument(slot.type, slot.address.getLocation()));
      } else if (phi.isLive) {
        lanes
            .computeIfAbsent(channel, key -> new LinkedHashMap<>())
            .computeIfAbsent(slot, key -> new ArrayList<>(2))
            .add(phi);
      }
    }
  }

  private static void become(Definition.Phi phi, Value value) {
    value.setName(phi.slot.address.getName().orElse(null));
    phi.value = value;
  }

  private static Value valueOf(Definition definition) {
    return requireNonNull(definition.standIn.value);
  }

  private static void receive(Channel channel, Map<Slot, List<Definition.Phi>> added) {
    channel.receive(added.keySet().stream().map(slot -> slot.type).toList());
    int fromEnd = added.size();
    for (List<Definition.Phi> lane : added.values()) {
      for (Definition.Phi phi : lane) {
        Operation op = phi.node.after;
        Block block = phi.node.block;
        become(
            phi,
            op != null
                ? op.getResult(op.getResultCount() - fromEnd)
                : block.getArgument(block.getArgumentCount() - fromEnd));
      }
      fromEnd--;
    }
  }

  private static void send(Channel channel, Map<Slot, List<Definition.Phi>> added) {
    Map<Operation, List<Value>> sent = new LinkedHashMap<>();
    int count = 0;
    for (List<Definition.Phi> lane : added.values()) {
      // Each phi of a lane has an operand from every sender, and they agree.
      Definition.Phi phi = lane.get(0);
      for (Node.Inflow inflow : phi.node.inflows) {
        List<Value> values = sent.computeIfAbsent(inflow.sender(), key -> new ArrayList<>());
        if (values.size() == count) {
          values.add(valueOf(phi.operands[inflow.index()]));
        }
      }
      count++;
    }
    sent.forEach(channel::send);
  }

  private void gatherBranchOperands(Node node) {
    if (node.channel != null || node.phis.isEmpty()) {
      return;
    }
    List<Definition.Phi> live = node.phis.stream().filter(phi -> phi.isLive).toList();
    for (int i = 0; !live.isEmpty() && i < node.inflows.size(); i++) {
      List<Value> values = new ArrayList<>(live.size());
      for (Definition.Phi phi : live) {
        values.add(valueOf(phi.operands[i]));
      }
      branchOperands
          .computeIfAbsent(node.inflows.get(i).sender(), key -> new HashMap<>(4))
          .put(node.block, values);
    }
  }

  private static void erase(List<Slot> slots, Access.Kind kind) {
    for (Slot slot : slots) {
      slot.forEachAccess(
          access -> {
            if (access.kind == kind) {
              if (kind == Access.Kind.LOAD && access.op.hasUses()) {
                access.loaded().replaceAllUsesWith(valueOf(access.source));
              }
              access.op.erase();
            }
          });
    }
  }
}
