package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Exprs.newArray;
import static dev.irdl.jvm.internal.code.Exprs.slotsOf;
import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;

import dev.irdl.jvm.internal.code.Cells;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Routine;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How generated functions pass values. What a method's parameters and its one result cannot hold
 * goes in arrays that the caller provides. A caller passes on its own if they are long enough, so
 * recursion allocates nothing.
 */
final class Convention {
  /** Leaves room for the arrays among a method's 255 slots. */
  private static final int MOST_SLOTS = 240;

  private final List<Class<?>> direct = new ArrayList<>();
  private final Class<?> returned;
  private final Cells cells = new Cells();
  private final List<Cells.Cell> moreParameters = new ArrayList<>();
  private final List<Cells.Cell> moreResults = new ArrayList<>();

  Convention(List<Class<?>> parameters, List<Class<?>> results) {
    int slots = 0;
    for (Class<?> parameter : parameters) {
      slots += slotsOf(parameter);
      if (slots <= MOST_SLOTS) {
        direct.add(parameter);
      } else {
        moreParameters.add(cells.add(parameter));
      }
    }
    returned = results.isEmpty() ? void.class : results.get(0);
    results.stream().skip(1).forEach(result -> moreResults.add(cells.add(result)));
  }

  MethodType type() {
    return methodType(returned, direct).appendParameterTypes(cells.arrayTypes());
  }

  /** Returns atoms for the parameters. It must come first in a routine's code. */
  List<Expr> receive(Code code) {
    List<Expr> parameters = new ArrayList<>(code.parameters().subList(0, direct.size()));
    Map<Class<?>, Expr> arrays = cells.arraysOf(code);
    moreParameters.forEach(cell -> parameters.add(code.let(cell.load(arrays))));
    return parameters;
  }

  void leave(Code code, List<Expr> results) {
    Map<Class<?>, Expr> arrays = cells.arraysOf(code);
    for (int i = 0; i < moreResults.size(); i++) {
      code.evaluate(moreResults.get(i).store(arrays, results.get(i + 1)));
    }
    code.leave(results.isEmpty() ? Literal.NOTHING : results.get(0));
  }

  /** Writes a call in the code of a routine, which may have a convention, and returns atoms. */
  List<Expr> call(Routine callee, List<Expr> arguments, Code code, @Nullable Convention caller) {
    Map<Class<?>, Expr> arrays = new LinkedHashMap<>();
    cells
        .lengths()
        .forEach((kind, length) -> arrays.put(kind, arrayOf(kind, length, code, caller)));
    for (int i = 0; i < moreParameters.size(); i++) {
      code.evaluate(moreParameters.get(i).store(arrays, arguments.get(direct.size() + i)));
    }
    List<Expr> passed = new ArrayList<>(arguments.subList(0, direct.size()));
    passed.addAll(arrays.values());
    List<Expr> results = new ArrayList<>();
    if (returned == void.class) {
      code.evaluate(callee.call(passed));
    } else {
      results.add(code.let(callee.call(passed)));
    }
    moreResults.forEach(cell -> results.add(code.let(cell.load(arrays))));
    return results;
  }

  private static Expr arrayOf(Class<?> kind, int length, Code code, @Nullable Convention caller) {
    return caller != null && caller.cells.lengths().getOrDefault(kind, 0) >= length
        ? requireNonNull(caller.cells.arraysOf(code).get(kind))
        : code.let(newArray(kind, Literal.of(length)));
  }
}
