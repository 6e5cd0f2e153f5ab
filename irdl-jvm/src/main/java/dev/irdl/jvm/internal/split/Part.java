package dev.irdl.jvm.internal.split;

import static java.util.Objects.requireNonNull;

import dev.irdl.jvm.internal.code.Cells;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes the code of one part. It reads and writes shared variables in their cells, except that
 * those of its own loops are in locals from entry to exit.
 */
final class Part {
  /**
   * Loading such a local and storing it again takes up to 29 bytes, and a part has 1,400 to spare.
   */
  private static final int MOST_CACHED = 48;

  private final Code code;
  private final Map<Class<?>, Expr> arrays;
  private final Map<Variable, Cells.Cell> shared;
  private final Cells.@Nullable Cell result;
  private final Entries entries;
  private final Map<Variable, Variable> locals = new HashMap<>();
  private final Map<Variable, Cells.Cell> cached = new LinkedHashMap<>();
  private final Set<Variable> changed = new LinkedHashSet<>();
  private final Map<Integer, Target> exits = new LinkedHashMap<>();

  Part(
      Code code,
      Cells cells,
      Map<Variable, Cells.Cell> shared,
      Cells.@Nullable Cell result,
      Entries entries) {
    this.code = code;
    this.arrays = cells.arraysOf(code);
    this.shared = shared;
    this.result = result;
    this.entries = entries;
  }

  void write(List<Statement> statements, Cuts cuts, int part) {
    for (int i = cuts.start(part); i < cuts.end(part); i++) {
      if (cuts.isInInnerLoop(i)) {
        statements.get(i).forEachVariable(this::cache);
      }
    }
    enter(part);
    for (int i = cuts.start(part); i < cuts.end(part); i++) {
      copy(statements.get(i), part);
    }
    if (statements.get(cuts.end(part) - 1).fallsThrough()) {
      code.jump(exitTo(Entries.startOf(part + 1)));
    }
    writeExits();
  }

  private void cache(Variable variable) {
    Cells.Cell cell = shared.get(variable);
    if (cell != null && cached.size() < MOST_CACHED && cached.putIfAbsent(variable, cell) == null) {
      code.assign(localFor(variable), cell.load(arrays));
    }
  }

  private void enter(int part) {
    TreeMap<Integer, Target> cases = new TreeMap<>();
    entries.marksOf(part).forEach(mark -> cases.put(entries.numberOf(mark), mark));
    if (!cases.isEmpty()) {
      Target start = new Target();
      code.switchOn(code.parameters().get(0), cases, start);
      code.mark(start);
    }
  }

  private void copy(Statement statement, int part) {
    Expr value = statement.value().substitute(this::read);
    Variable variable = statement.variable();
    if (statement.kind() == Statement.Kind.RETURN) {
      if (result != null) {
        evaluate(result.store(arrays, value), statement);
      }
      code.leave(Literal.of(Entries.DONE));
    } else if (variable != null && isInCell(variable)) {
      evaluate(requireNonNull(shared.get(variable)).store(arrays, value), statement);
    } else {
      if (variable != null && cached.containsKey(variable)) {
        changed.add(variable);
      }
      List<Target> targets = new ArrayList<>(statement.targets());
      targets.replaceAll(to -> entries.partOf(to) == part ? to : exitTo(entries.numberOf(to)));
      Variable local = variable == null ? null : localFor(variable);
      code.add(
          new Statement(
              statement.kind(), value, local, targets, statement.keys(), statement.location()));
    }
  }

  private void evaluate(Expr value, Statement origin) {
    code.add(
        new Statement(
            Statement.Kind.EVALUATE, value, null, List.of(), List.of(), origin.location()));
  }

  private boolean isInCell(Variable variable) {
    return shared.containsKey(variable) && !cached.containsKey(variable);
  }

  private Expr read(Variable variable) {
    return isInCell(variable)
        ? requireNonNull(shared.get(variable)).load(arrays)
        : localFor(variable);
  }

  private Variable localFor(Variable variable) {
    return locals.computeIfAbsent(variable, unused -> code.variable(variable.type()));
  }

  private Target exitTo(int entry) {
    return exits.computeIfAbsent(entry, unused -> new Target());
  }

  private void writeExits() {
    if (exits.isEmpty()) {
      return;
    }
    Variable next = code.parameters().get(0);
    Target leave = new Target();
    exits.forEach(
        (entry, exit) -> {
          code.mark(exit);
          code.assign(next, Literal.of(entry));
          code.jump(leave);
        });
    code.mark(leave);
    for (Variable variable : changed) {
      code.evaluate(requireNonNull(cached.get(variable)).store(arrays, localFor(variable)));
    }
    code.leave(next);
  }
}
