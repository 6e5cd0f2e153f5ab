package dev.irdl.jvm.internal.emit;

import dev.irdl.ir.Operation;

/** Writes the code of one kind of op. */
interface Emitter<O extends Operation> {
  /**
   * Writes the code, and gives the op's results their values.
   *
   * @throws Refusal if this op cannot run
   */
  void emit(O op, Body body);
}
