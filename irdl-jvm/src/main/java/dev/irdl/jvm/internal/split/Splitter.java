package dev.irdl.jvm.internal.split;

import static dev.irdl.jvm.internal.code.Exprs.arithmetic;
import static dev.irdl.jvm.internal.code.Exprs.newArray;
import static dev.irdl.jvm.internal.code.Exprs.onStack;
import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ISHR;

import dev.irdl.jvm.internal.code.Cells;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Lifetimes;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.code.Variable;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Replaces the code of one routine by calls of its parts. */
public final class Splitter {
  /** How many parts, or other dispatchers, one dispatcher chooses among, as a power of two. */
  private static final int FAN_OUT_BITS = 6;

  private final Unit unit;
  private final Routine whole;
  private final Code original;
  private final Cuts cuts;
  private final Entries entries;
  private final Cells cells = new Cells();
  private final Map<Variable, Cells.Cell> shared = new HashMap<>();
  private final Cells.@Nullable Cell result;

  private Splitter(Unit unit, Routine whole) {
    this.unit = unit;
    this.whole = whole;
    original = whole.code();
    cuts = new Cuts(original.statements());
    entries = new Entries(original.statements(), cuts);
    Class<?> returned = onStack(whole.type().returnType());
    result = returned == void.class ? null : cells.add(returned);
  }

  /** Splits a routine, and adds its parts to the unit. */
  public static void split(Routine routine, Unit unit) {
    new Splitter(unit, routine).run();
  }

  private void run() {
    findSharedVariables();
    List<Routine> level = new ArrayList<>();
    for (int part = 0; part < cuts.count(); part++) {
      Routine routine = newRoutine("part" + part);
      new Part(routine.code(), cells, shared, result, entries)
          .write(original.statements(), cuts, part);
      level.add(routine);
    }
    int shift = Entries.BITS;
    do {
      level = dispatchersOf(level, shift);
      shift += FAN_OUT_BITS;
    } while (level.size() > 1);
    writeShell(level.get(0));
  }

  /** A variable of one part may still have to outlive a call of it, if that has several entries. */
  private void findSharedVariables() {
    original.parameters().forEach(parameter -> shared.put(parameter, cells.add(parameter.type())));
    Lifetimes lifetimes = new Lifetimes(original);
    for (Variable variable : lifetimes.variables()) {
      int part = cuts.partAt(lifetimes.first(variable));
      if (part != cuts.partAt(lifetimes.last(variable))
          || (!lifetimes.isTemporary(variable) && !entries.marksOf(part).isEmpty())) {
        shared.computeIfAbsent(variable, unused -> cells.add(variable.type()));
      }
    }
  }

  private Routine newRoutine(String suffix) {
    MethodType type = methodType(int.class, int.class).appendParameterTypes(cells.arrayTypes());
    return unit.routine(whole.name() + "$" + suffix, type, whole.location());
  }

  /**
   * Each dispatcher calls its callees until the next entry is in none of them, and returns that.
   */
  private List<Routine> dispatchersOf(List<Routine> callees, int shift) {
    List<Routine> dispatchers = new ArrayList<>();
    for (int first = 0; first < callees.size(); first += 1 << FAN_OUT_BITS) {
      Routine dispatcher = newRoutine("dispatch");
      Code code = dispatcher.code();
      Variable next = code.parameters().get(0);
      TreeMap<Integer, Target> cases = new TreeMap<>();
      for (int i = first; i < Math.min(callees.size(), first + (1 << FAN_OUT_BITS)); i++) {
        cases.put(i, new Target());
      }
      Target again = new Target();
      Target elsewhere = new Target();
      code.mark(again);
      code.switchOn(code.let(arithmetic(ISHR, next, Literal.of(shift))), cases, elsewhere);
      cases.forEach(
          (index, target) -> {
            code.mark(target);
            code.assign(next, callees.get(index).call(code.parameters()));
            code.jump(again);
          });
      code.mark(elsewhere);
      code.leave(next);
      dispatchers.add(dispatcher);
    }
    return dispatchers;
  }

  private void writeShell(Routine root) {
    Code code = whole.restart();
    Map<Class<?>, Expr> arrays = new LinkedHashMap<>();
    cells
        .lengths()
        .forEach((kind, length) -> arrays.put(kind, code.let(newArray(kind, Literal.of(length)))));
    for (int i = 0; i < code.parameters().size(); i++) {
      Cells.Cell cell = requireNonNull(shared.get(original.parameters().get(i)));
      code.evaluate(cell.store(arrays, code.parameters().get(i)));
    }
    List<Expr> arguments = new ArrayList<>(arrays.values());
    arguments.add(0, Literal.of(Entries.startOf(0)));
    code.evaluate(root.call(arguments));
    code.leave(result == null ? Literal.NOTHING : result.load(arrays));
  }
}
