package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.runtime.Traps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The functions of one type that are used as values. An indirect call goes to a routine that
 * switches on the function's number, so the JIT can inline through it.
 */
final class FunctionTable {
  private final Map<CompiledFunction, Integer> numbers = new LinkedHashMap<>();
  private final CompiledFunction dispatcher;

  FunctionTable(Program program, FunctionType type, Operation user) {
    dispatcher = program.declare("call_indirect", type.withInput(Types.I32), user.getLocation());
  }

  int numberOf(CompiledFunction function) {
    return numbers.computeIfAbsent(function, unused -> numbers.size() + 1);
  }

  List<Expr> call(Expr number, List<Expr> arguments, CompiledFunction caller) {
    List<Expr> all = new ArrayList<>(arguments);
    all.add(number);
    return dispatcher.callFrom(caller, all);
  }

  /** Writes the dispatcher, once all functions have their numbers. */
  void finish() {
    Code code = dispatcher.routine().code();
    List<Expr> arguments = dispatcher.convention().receive(code);
    Expr selector = arguments.remove(arguments.size() - 1);
    TreeMap<Integer, Target> cases = new TreeMap<>();
    numbers.values().forEach(number -> cases.put(number, new Target()));
    Target none = new Target();
    code.switchOn(selector, cases, none);
    numbers.forEach(
        (function, number) -> {
          code.mark(requireNonNull(cases.get(number)));
          dispatcher.convention().leave(code, function.callFrom(dispatcher, arguments));
        });
    code.mark(none);
    code.raise(
        impure(Traps.class, "failure", RuntimeException.class, text("the callee is poison")));
  }
}
