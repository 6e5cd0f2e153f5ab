package dev.irdl.jvm.internal.emit;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.type.JavaSignature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java that a program may call. */
public interface Host {
  /** Makes a call from its arguments. Both have the erased types of the signature. */
  interface Callee {
    Expr call(List<Expr> arguments);
  }

  boolean binds(String function);

  /** Returns whether the host gives an op a way to run. */
  boolean runs(Operation op);

  /**
   * Returns the method for an external function or for an op.
   *
   * @throws Refusal if that does not have the signature
   */
  Callee link(Operation functionOrOp, JavaSignature signature, Unit unit);

  @Nullable Class<?> classOf(Type type);

  boolean isInterruptible();
}
