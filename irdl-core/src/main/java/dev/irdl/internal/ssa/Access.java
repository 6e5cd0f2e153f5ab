package dev.irdl.internal.ssa;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.VariableSlot;

/** An op that makes, reads or writes a slot. */
final class Access {
  enum Kind {
    CREATE,
    LOAD,
    STORE
  }

  final Kind kind;
  final Slot slot;
  final Operation op;
  final Node node;

  /** For a load, what it reads. */
  Definition source;

  Access(Kind kind, Slot slot, Operation op, Node node) {
    this.kind = kind;
    this.slot = slot;
    this.op = op;
    this.node = node;
    this.source = slot.unset;
  }

  Value loaded() {
    return op.as(VariableSlot.Load.class).orElseThrow().loaded();
  }

  Value stored() {
    return op.as(VariableSlot.Store.class).orElseThrow().stored();
  }
}
