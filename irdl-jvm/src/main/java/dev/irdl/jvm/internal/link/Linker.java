package dev.irdl.jvm.internal.link;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.emit.Host;
import dev.irdl.jvm.internal.emit.Refusal;
import dev.irdl.jvm.internal.type.JavaSignature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers for the host while one program is compiled. Subclasses say how a call reaches Java. */
abstract class Linker implements Host {
  private final Settings settings;
  private final Map<List<Object>, Callee> linked = new HashMap<>();

  Linker(Settings settings) {
    this.settings = settings;
  }

  abstract Callee link(Binding binding, JavaSignature signature, Unit unit);

  @Override
  public final Callee link(Operation op, JavaSignature signature, Unit unit) {
    if (op instanceof FuncOp function) {
      try {
        return link(requireNonNull(settings.functions().get(function.name())), signature, unit);
      } catch (Refusal refusal) {
        throw new Refusal(function.reference() + " " + refusal.getMessage());
      }
    }
    Binding binding = requireNonNull(Settings.find(settings.ops(), op.getName(), op)).apply(op);
    return linked.computeIfAbsent(
        List.of(binding, op.getOperandTypes(), op.getResultTypes()),
        unused -> link(binding, signature, unit));
  }

  @Override
  public final boolean binds(String function) {
    return settings.functions().containsKey(function);
  }

  @Override
  public final boolean runs(Operation op) {
    return !settings.ops().isEmpty() && Settings.find(settings.ops(), op.getName(), op) != null;
  }

  @Override
  public final @Nullable Class<?> classOf(Type type) {
    return Settings.find(settings.types(), type, type);
  }

  @Override
  public final boolean isInterruptible() {
    return settings.interruptible();
  }
}
