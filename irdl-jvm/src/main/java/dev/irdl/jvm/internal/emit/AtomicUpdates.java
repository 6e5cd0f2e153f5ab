package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.constantOf;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static java.lang.invoke.MethodType.methodType;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.runtime.Atomics;
import dev.irdl.jvm.internal.type.Floating;
import dev.irdl.memref.AtomicKind;
import dev.irdl.memref.AtomicRmwOp;
import dev.irdl.memref.GenericAtomicRmwOp;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Locale;

/** The atomic ops of memref, as loops that compare and set. Java's threads may share a program. */
final class AtomicUpdates {
  private final Access access;
  private final Target retry = new Target();
  private final Expr expected;
  private final List<Expr> old;

  /** Starts the loop. */
  private AtomicUpdates(Access access) {
    if (access.memory().isBuffer()) {
      throw new Refusal("cannot run on a type of element that the program also views bytes as");
    }
    this.access = access;
    access.code().mark(retry);
    expected = access.memory().read(access.code(), access.array(), access.position());
    old = access.memory().fromStored(access.code(), expected);
  }

  static void emit(AtomicRmwOp op, Body body) {
    AtomicUpdates update = new AtomicUpdates(Access.of(op, op.memref(), op.indices(), body));
    update.finish(List.of(body.code().let(combine(op, update.old.get(0), body))));
    body.setParts(op.result(), update.old);
  }

  static void emit(GenericAtomicRmwOp op, Body body) {
    AtomicUpdates update = new AtomicUpdates(Access.of(op, op.memref(), op.indices(), body));
    body.setParts(op.body().getEntry().getArgument(0), update.old);
    body.region(op.body(), yield -> update.finish(body.partsOf(yield.getOperands())));
    body.setParts(op.result(), update.old);
  }

  private void finish(List<Expr> parts) {
    Code code = access.code();
    Class<?> storage = access.memory().storage();
    Class<?> kind = storage.isPrimitive() ? storage : Object.class;
    Expr handle =
        constantOf(Atomics.class, kind.getSimpleName().toUpperCase(Locale.ROOT), VarHandle.class);
    MethodType type = methodType(boolean.class, kind.arrayType(), int.class, kind, kind);
    Expr stored = access.memory().toStored(code, parts);
    List<Expr> arguments = List.of(access.array(), access.position(), expected, stored);
    code.jumpUnless(code.let(virtual(handle, "compareAndSet", type, arguments)), retry);
  }

  private static Expr combine(AtomicRmwOp op, Expr old, Body body) {
    Expr value = body.get(op.value());
    if (op.kind() == AtomicKind.ASSIGN) {
      return value;
    }
    return body.representation(op.value()) instanceof Floating type
        ? onFloats(op.kind()).apply(type, old, value)
        : onIntegers(op.kind()).apply(body.code(), body.integral(op.value()), old, value);
  }

  private static FloatOperation onFloats(AtomicKind kind) {
    return switch (kind) {
      case ADDF -> FloatOperation.ADD;
      case MULF -> FloatOperation.MULTIPLY;
      case MAXIMUMF -> FloatOperation.MAXIMUM;
      case MINIMUMF -> FloatOperation.MINIMUM;
      case MAXNUMF -> FloatOperation.MAX_NUMBER;
      case MINNUMF -> FloatOperation.MIN_NUMBER;
      default -> throw new Refusal("has a kind that means nothing for floats");
    };
  }

  private static IntegerOperation onIntegers(AtomicKind kind) {
    return switch (kind) {
      case ADDI -> IntegerOperation.ADD;
      case MULI -> IntegerOperation.MULTIPLY;
      case ANDI -> IntegerOperation.AND;
      case ORI -> IntegerOperation.OR;
      case XORI -> IntegerOperation.XOR;
      case MAXS -> IntegerOperation.MAX_SIGNED;
      case MAXU -> IntegerOperation.MAX_UNSIGNED;
      case MINS -> IntegerOperation.MIN_SIGNED;
      case MINU -> IntegerOperation.MIN_UNSIGNED;
      default -> throw new Refusal("has a kind that means nothing for integers");
    };
  }
}
