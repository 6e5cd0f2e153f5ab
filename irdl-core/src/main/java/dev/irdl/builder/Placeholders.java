package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.internal.ssa.Promotion;
import dev.irdl.internal.ssa.Refusal;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.VariableSlot;
import dev.irdl.verify.Dominance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables and early exits of one function, or of all that is built outside any. */
final class Placeholders {
  final List<Value> variables = new ArrayList<>();
  final EarlyExits exits = new EarlyExits();

  /** The error for each {@link Placeholder#OPEN_END}. */
  private final Map<Operation, DiagnosticException> openEnds = new LinkedHashMap<>();

  /** Returns the op at or around another that no value and no exit can leave. */
  static Operation rootAt(Operation op) {
    Operation function = IrAccess.get().nearest(op, FunctionLike.class);
    Operation isolation = IrAccess.get().nearest(op, IsolatedFromAbove.class);
    if (function == null) {
      return isolation != null ? isolation : IrAccess.get().outermost(op);
    }
    return isolation != null && function.contains(isolation) ? isolation : function;
  }

  /** Marks the end of a block, which is an error only if control turns out to reach it. */
  void addOpenEnd(Block block, Location location, DiagnosticException error) {
    openEnds.put(block.append(Placeholder.of(Placeholder.OPEN_END, List.of(), location)), error);
  }

  /**
   * Replaces all placeholders.
   *
   * @param unfinished a block that must not be split or joined, since the builder stands in it
   */
  void resolve(@Nullable Block unfinished) {
    Map<Operation, List<Value>> byRoot = new LinkedHashMap<>();
    exits.lower(unfinished).forEach(root -> byRoot.put(root, new ArrayList<>()));
    for (Value slot : variables) {
      if (!slot.isErased()) {
        byRoot
            .computeIfAbsent(rootAt(requireNonNull(slot.getDefiningOp())), key -> new ArrayList<>())
            .add(slot);
      }
    }
    Dominance dominance = new Dominance();
    byRoot.values().forEach(slots -> slots.forEach(slot -> moveAboveUses(slot, dominance)));
    byRoot.keySet().forEach(root -> eraseUnreachableBlocks(root, dominance));
    openEnds.forEach(
        (end, error) -> {
          if (!end.isErased()) {
            throw error;
          }
        });
    exits.joinBlocks(unfinished);
    byRoot.forEach(Placeholders::promote);
  }

  /** Widens the scope of a variable that is used outside the block or the op that declares it. */
  private static void moveAboveUses(Value slot, Dominance dominance) {
    List<Operation> users = slot.getUsers();
    if (users.stream().allMatch(user -> dominance.dominates(slot, user))) {
      return;
    }
    Operation declaration = requireNonNull(slot.getDefiningOp());
    Region region = declaration.getParentRegion();
    for (Operation user : users) {
      while (region != null && !region.contains(user.getBlock())) {
        region = requireNonNull(region.getParentOp()).getParentRegion();
      }
    }
    if (region != null) {
      declaration.moveBefore(requireNonNull(region.getEntry().getFirst()));
    }
  }

  private static void eraseUnreachableBlocks(Operation root, Dominance dominance) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      for (int i = 0; i < op.getRegionCount(); i++) {
        Region region = op.getRegion(i);
        if (region.getBlockCount() > 1) {
          Block.eraseAll(
              region.getBlocks().stream().filter(block -> !dominance.isReachable(block)).toList());
        }
      }
    }
  }

  private static void promote(Operation root, List<Value> slots) {
    List<VariableSlot> left =
        slots.stream()
            .filter(slot -> !slot.isErased())
            .map(slot -> slot.getDefiningOp(VariableSlot.class).orElseThrow())
            .toList();
    List<Refusal> refusals = Promotion.run(root, left);
    if (!refusals.isEmpty()) {
      throw new DiagnosticException(
          refusals.stream().flatMap(refusal -> explain(refusal).diagnostics().stream()).toList());
    }
  }

  private static DiagnosticException explain(Refusal refusal) {
    Value slot = refusal.slot().getResult(0);
    Operation culprit = refusal.culprit();
    String problem =
        switch (refusal.reason()) {
          case MAY_BE_UNSET -> "may be read before it is set";
          case CANNOT_CARRY -> "has a value that " + MessageText.of(culprit) + " cannot carry";
          case READ_LATER ->
              "is read in a region that may run later, so it must not change afterwards";
          case OTHER_USE -> "is used where ops have no order of execution";
        };
    Operation place =
        slot.getUsers().stream()
            .filter(user -> user.as(VariableSlot.Store.class).isPresent() && culprit.contains(user))
            .findFirst()
            .orElse(culprit);
    return IrBuilder.error(
            place.getLocation(), "variable '" + slot.getName().orElse("") + "' " + problem)
        .withNote(slot.getLocation(), "it is declared here");
  }
}
