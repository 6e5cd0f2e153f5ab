package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Exprs.isInt;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static dev.irdl.jvm.internal.code.Exprs.times;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLT;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.type.Memory;
import dev.irdl.jvm.internal.type.View;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One element of a memref, whose indices have been checked. */
record Access(Code code, Memory memory, Expr array, Expr position) {
  /** Returns the element that an op accesses, and leaves out the checks that a loop has made. */
  static Access of(Operation op, Value memref, List<Value> indices, Body body) {
    return at(memref, body.partsOf(indices), body.checkedAccesses().get(op), body);
  }

  static Access at(Value memref, List<Expr> indices, Body body) {
    return at(memref, indices, null, body);
  }

  private static Access at(
      Value memref, List<Expr> indices, @Nullable CheckedAccess checked, Body body) {
    Code code = body.code();
    View view = body.view(memref);
    Expr position = code.let(checked == null ? toInt(view.offset()) : checked.position());
    for (int i = 0; i < view.rank(); i++) {
      if (checked == null || !checked.dimensions().get(i)) {
        Expr index = check(indices.get(i), view.sizes().get(i));
        position = code.let(plus(position, times(index, toInt(view.strides().get(i)))));
      }
    }
    return new Access(code, body.ranked(memref).memory(), view.memory(), position);
  }

  /** HotSpot knows this method, and treats it as it does the check of an array. */
  private static Expr check(Expr index, Expr size) {
    if (Literal.is(both(holds(index, IFGE, Literal.of(0L)), holds(index, IFLT, size)), 1)) {
      return toInt(index);
    }
    return isInt(index)
        ? impure(Objects.class, "checkIndex", int.class, toInt(index), toInt(size))
        : toInt(impure(Objects.class, "checkIndex", long.class, index, size));
  }

  List<Expr> load() {
    return memory.fromStored(code, memory.read(code, array, position));
  }

  void store(List<Expr> parts) {
    memory.write(code, array, position, memory.toStored(code, parts));
  }
}
