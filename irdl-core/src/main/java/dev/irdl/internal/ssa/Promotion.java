package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.VariableSlot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replaces {@link VariableSlot slots} by SSA values, through blocks and regions.
 *
 * <p>All slots are planned together on a {@link PromotionGraph}, by {@link PhiPlacement}, {@link
 * Renaming} and {@link Pruning}, before {@link Replacement} changes anything. If the plan shows
 * that a slot must stay, or that an op must first be readied to carry values, it is made again.
 */
public final class Promotion {
  private final Operation root;
  private final List<Refusal> refusals = new ArrayList<>();
  private final Set<Operation> prepared = new HashSet<>();

  /**
   * The slots whose value may flow into the part of the graph that holds their loads and stores.
   * The others need phis only within that part, which is assumed until a plan shows otherwise.
   */
  private final Set<Value> flowingIn = new HashSet<>();

  private List<VariableSlot> candidates = new ArrayList<>();
  private boolean planIsStale;

  private Promotion(Operation root) {
    this.root = root;
  }

  /** Promotes some slots within an op's regions, and returns why each of the rest stays. */
  public static List<Refusal> run(Operation root, List<? extends VariableSlot> slots) {
    Promotion promotion = new Promotion(root);
    for (VariableSlot slot : slots) {
      Operation other = Slot.findOtherUse(slot);
      if (other == null) {
        promotion.candidates.add(slot);
      } else {
        promotion.refusals.add(new Refusal(slot.asOperation(), Refusal.Reason.OTHER_USE, other));
      }
    }
    while (!promotion.candidates.isEmpty()) {
      promotion.attempt();
    }
    return promotion.refusals;
  }

  private void attempt() {
    Map<Value, Slot> byAddress = new LinkedHashMap<>();
    candidates.forEach(candidate -> byAddress.put(candidate.slot(), new Slot(candidate)));
    PromotionGraph graph = new PromotionGraph(root, byAddress);
    byAddress.values().forEach(Slot::checkAccesses);
    List<Slot> slots = withoutRefused(byAddress.values());

    PhiPlacement placement = new PhiPlacement(graph);
    slots.forEach(
        slot -> placement.place(slot, flowingIn.contains(slot.address) ? 0 : slot.commonDepth));
    Renaming.run(graph);
    planIsStale = false;
    slots.forEach(slot -> checkUnsetLoads(slot, graph));
    if (!planIsStale) {
      Pruning.findStandIns(graph, slots);
      Pruning.markLive(slots);
      List<RegionBranch.Carrying> unready = new ArrayList<>();
      slots.forEach(slot -> unready.addAll(checkLiveDefinitions(slot)));
      unready.forEach(this::prepare);
    }

    List<Slot> kept = withoutRefused(slots);
    if (planIsStale || kept.size() < slots.size()) {
      candidates = kept.stream().map(slot -> slot.op).toList();
    } else {
      Replacement.apply(graph, slots);
      candidates = List.of();
    }
  }

  private List<Slot> withoutRefused(Collection<Slot> slots) {
    List<Slot> kept = new ArrayList<>();
    for (Slot slot : slots) {
      if (slot.refusal == null) {
        kept.add(slot);
      } else {
        refusals.add(slot.refusal);
      }
    }
    return kept;
  }

  private void checkUnsetLoads(Slot slot, PromotionGraph graph) {
    Access load = slot.findUnsetLoad();
    if (load == null) {
      return;
    }
    if (!slot.hasUnsetValue()) {
      slot.refuse(Refusal.Reason.MAY_BE_UNSET, load.op);
      planIsStale = true;
    } else if (slot.commonDepth > graph.depth(slot.accesses.get(0).node)) {
      planIsStale |= flowingIn.add(slot.address);
    }
  }

  private void prepare(RegionBranch.Carrying carrier) {
    if (prepared.add(carrier.asOperation())) {
      carrier.prepareToCarry();
      planIsStale = true;
    }
  }

  /** Refuses a slot whose values cannot be made, or else returns the ops to ready for them. */
  private List<RegionBranch.Carrying> checkLiveDefinitions(Slot slot) {
    if (slot.unset.isLive && !slot.hasUnsetValue()) {
      slot.refuse(Refusal.Reason.MAY_BE_UNSET, slot.op.asOperation());
    }
    List<RegionBranch.Carrying> unready = new ArrayList<>();
    for (Definition.Phi phi : slot.phis) {
      if (phi.isLive && phi.node.channel == null) {
        checkBranchesTo(phi);
      } else if (phi.isLive) {
        checkChannelTo(phi, unready);
      }
    }
    return slot.refusal == null ? unready : List.of();
  }

  private static void checkBranchesTo(Definition.Phi phi) {
    for (Node.Inflow inflow : phi.node.inflows) {
      if (!BranchOperands.canGrow(inflow.sender(), phi.node.block)) {
        phi.slot.refuse(Refusal.Reason.CANNOT_CARRY, inflow.sender());
      }
    }
  }

  private void checkChannelTo(Definition.Phi phi, List<RegionBranch.Carrying> unready) {
    Operation op = phi.node.channelOwner();
    RegionBranch.Carrying carrier = op.as(RegionBranch.Carrying.class).orElse(null);
    boolean canResize = requireNonNull(phi.node.channel).canResize();
    if (carrier == null
        || !carrier.canCarry(phi.slot.type)
        || (!canResize && prepared.contains(op))) {
      phi.slot.refuse(Refusal.Reason.CANNOT_CARRY, op);
    } else if (!canResize) {
      unready.add(carrier);
    }
  }
}
