package dev.irdl.internal.verify;

import dev.irdl.constraint.Bindings;
import dev.irdl.internal.ir.StoredValues;
import dev.irdl.ir.Operation;

/** An op while its members are checked, with the variables that they have bound so far. */
final class OpValues extends StoredValues {
  final Bindings bindings;

  OpValues(Operation op, Bindings bindings) {
    super(op);
    this.bindings = bindings;
    bindings.clear();
  }
}
