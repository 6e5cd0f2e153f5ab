package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.trait.VariableSlot;
import dev.irdl.verify.Dominance;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A slot that is to be promoted, with what one attempt has found out about it. */
final class Slot {
  final VariableSlot op;
  final Value address;
  final Type type;
  final Definition.Unset unset;

  /** The reachable accesses, each after those that dominate it. The first makes the slot. */
  final List<Access> accesses = new ArrayList<>();

  final List<Access> unreachable = new ArrayList<>();
  final List<Definition.Phi> phis = new ArrayList<>();

  /** The depth of the deepest node that dominates all loads and stores. */
  int commonDepth;

  Renaming.@Nullable Binding binding;
  @Nullable Refusal refusal;

  Slot(VariableSlot op) {
    this.op = op;
    this.address = op.slot();
    this.type = op.slotType().orElseThrow();
    this.unset = new Definition.Unset(this);
  }

  /** Returns an op that rules a slot out whatever the control flow is, or null. */
  static @Nullable Operation findOtherUse(VariableSlot slot) {
    Operation maker = slot.asOperation();
    Type type = slot.slotType().orElse(null);
    Value address = slot.slot();
    if (type == null
        || isInGraph(maker)
        || maker.getResults().stream()
            .anyMatch(other -> !other.equals(address) && other.hasUses())) {
      return maker;
    }
    for (Use use = address.getFirstUse(); use != null; use = use.getNextUse()) {
      if (!isPlainAccess(use.getOwner(), address, type)) {
        return use.getOwner();
      }
    }
    return null;
  }

  private static boolean isPlainAccess(Operation user, Value address, Type type) {
    VariableSlot.Load load = user.as(VariableSlot.Load.class).orElse(null);
    if (load != null) {
      return isWhole(load, address)
          && load.loaded().getType().equals(type)
          && user.getResultCount() == 1
          && (!isInGraph(user) || precedesItsUsers(user));
    }
    VariableSlot.Store store = user.as(VariableSlot.Store.class).orElse(null);
    return store != null
        && isWhole(store, address)
        && store.stored().getType().equals(type)
        && !user.hasUses();
  }

  private static boolean isWhole(VariableSlot.Access access, Value address) {
    return access.accessed().equals(address)
        && !access.isVolatile()
        && access.accessedElement().isEmpty()
        && Collections.frequency(access.asOperation().getOperands(), address) == 1;
  }

  private static boolean isInGraph(Operation op) {
    Region region = op.getParentRegion();
    return region == null || Dominance.isGraph(region);
  }

  private static boolean precedesItsUsers(Operation load) {
    Block block = requireNonNull(load.getBlock());
    return load.getResult(0).getUsers().stream()
        .map(user -> IrAccess.get().beside(block, user))
        .allMatch(anchor -> anchor != null && load.isBefore(anchor));
  }

  /** Keeps the first reason that is given. */
  void refuse(Refusal.Reason reason, Operation culprit) {
    if (refusal == null) {
      refusal = new Refusal(op.asOperation(), reason, culprit);
    }
  }

  void forEachAccess(Consumer<Access> visitor) {
    accesses.forEach(visitor);
    unreachable.forEach(visitor);
  }

  /** Refuses the slot if it is used where the graph does not show when that happens. */
  void checkAccesses() {
    if (accesses.size() + unreachable.size() != 1 + address.getUses().size()
        || (!accesses.isEmpty() && accesses.get(0).kind != Access.Kind.CREATE)) {
      refuse(Refusal.Reason.OTHER_USE, op.asOperation());
      return;
    }
    List<Operation> readLater = new ArrayList<>();
    for (Access access : accesses) {
      Node home = accesses.get(0).node;
      if (access.kind == Access.Kind.STORE && !access.node.opaque.equals(home.opaque)) {
        refuse(Refusal.Reason.CANNOT_CARRY, access.node.opaque);
      } else if (!access.node.closure.equals(home.closure)) {
        readLater.add(access.op);
      }
    }
    if (!readLater.isEmpty()) {
      requireAfterAllStores(readLater);
    }
  }

  /** Control cannot get back to a store in the slot's own block without making a new slot. */
  private void requireAfterAllStores(List<Operation> loads) {
    Block home = requireNonNull(address.getBlock());
    Operation last = op.asOperation();
    for (Access access : accesses) {
      if (access.kind == Access.Kind.STORE) {
        Operation anchor = requireNonNull(IrAccess.get().beside(home, access.op));
        if (!home.equals(anchor.getBlock())) {
          refuse(Refusal.Reason.READ_LATER, loads.get(0));
          return;
        }
        last = last.isBefore(anchor) ? anchor : last;
      }
    }
    for (Operation load : loads) {
      Operation anchor = requireNonNull(IrAccess.get().beside(home, load));
      if (home.equals(anchor.getBlock()) && !last.isBefore(anchor)) {
        refuse(Refusal.Reason.READ_LATER, load);
      }
    }
  }

  /** Returns a reachable load that some path reaches with no store, or null. */
  @Nullable Access findUnsetLoad() {
    Set<Definition> seen = new HashSet<>();
    Deque<Definition> pending = new ArrayDeque<>();
    for (Access access : accesses) {
      if (access.kind == Access.Kind.LOAD && !(access.source instanceof Definition.Stored)) {
        pending.push(access.source);
      }
      while (!pending.isEmpty()) {
        Definition next = pending.pop();
        if (next.equals(unset)) {
          return access;
        }
        if (next instanceof Definition.Phi phi && phi.slot.equals(this) && seen.add(phi)) {
          for (Node.Inflow inflow : phi.node.inflows) {
            if (inflow.canHappen()) {
              pending.push(phi.operands[inflow.index()]);
            }
          }
        }
      }
    }
    return null;
  }

  boolean hasUnsetValue() {
    Optional<Operation> trial = op.createUnsetValue();
    trial.ifPresent(Operation::erase);
    return trial.isPresent();
  }
}
