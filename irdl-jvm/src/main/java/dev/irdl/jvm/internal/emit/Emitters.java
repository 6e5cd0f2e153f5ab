package dev.irdl.jvm.internal.emit;

import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Expr;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A table of emitters by op class. Each dialect's is made when one of its ops is first met. */
final class Emitters {
  private static final ClassValue<Optional<Emitter<Operation>>> STANDARD =
      new ClassValue<>() {
        @Override
        protected Optional<Emitter<Operation>> computeValue(Class<?> type) {
          for (Class<?> kind = type; kind != null; kind = kind.getSuperclass()) {
            Emitter<Operation> found = ofPackage(kind.getPackageName()).byClass.get(kind);
            if (found != null) {
              return Optional.of(found);
            }
          }
          return Optional.empty();
        }
      };

  private final Map<Class<?>, Emitter<Operation>> byClass = new HashMap<>();

  private static Emitters ofPackage(String name) {
    return switch (name) {
      case "dev.irdl.arith" -> ArithEmitters.TABLE;
      case "dev.irdl.builtin" -> BuiltinEmitters.TABLE;
      case "dev.irdl.cf" -> CfEmitters.TABLE;
      case "dev.irdl.func" -> FuncEmitters.TABLE;
      case "dev.irdl.index" -> IndexEmitters.TABLE;
      case "dev.irdl.math" -> MathEmitters.TABLE;
      case "dev.irdl.memref" -> MemRefEmitters.TABLE;
      case "dev.irdl.scf" -> ScfEmitters.TABLE;
      case "dev.irdl.ub" -> UbEmitters.TABLE;
      default -> new Emitters();
    };
  }

  /** Returns the emitter for an op of a shipped dialect, or for a constant number of any. */
  static @Nullable Emitter<Operation> find(Operation op) {
    Emitter<Operation> found = STANDARD.get(op.getClass()).orElse(null);
    return found == null && Constants.isNumber(op) ? Constants::emit : found;
  }

  /** Adds an op, or all those of a base class. */
  <O extends Operation> Emitters add(Class<O> kind, Emitter<? super O> emitter) {
    byClass.put(kind, (op, body) -> emitter.emit(kind.cast(op), body));
    return this;
  }

  /** Adds an op that has one result, which one variable holds. */
  <O extends Operation> Emitters value(Class<O> kind, BiFunction<? super O, Body, Expr> value) {
    return add(kind, (op, body) -> body.set(op.getResult(0), value.apply(op, body)));
  }

  /** Adds an op on two integers of one type. */
  Emitters integers(Class<? extends Operation> kind, IntegerOperation operation) {
    return value(kind, operation::applyTo);
  }

  /** Adds an op on two floats of one type. */
  Emitters floats(Class<? extends Operation> kind, FloatOperation operation) {
    return value(kind, operation::applyTo);
  }

  /** Adds a terminator that the op around it deals with. */
  Emitters yielding(Class<? extends Operation> kind) {
    return add(kind, (op, body) -> body.leaveRegion(op));
  }
}
