package dev.irdl.jvm.internal.emit;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Routine;
import java.util.List;

/** A routine with the way to call it. */
public final class CompiledFunction {
  private final Routine routine;
  private final Convention convention;

  CompiledFunction(Routine routine, Convention convention) {
    this.routine = routine;
    this.convention = convention;
  }

  public Routine routine() {
    return routine;
  }

  Convention convention() {
    return convention;
  }

  /** Writes a call in another function, and returns atoms for the results. */
  List<Expr> callFrom(CompiledFunction caller, List<Expr> arguments) {
    return convention.call(routine, arguments, caller.routine.code(), caller.convention);
  }

  /** Writes a call in any code. */
  public List<Expr> callFrom(Code code, List<Expr> arguments) {
    return convention.call(routine, arguments, code, null);
  }
}
