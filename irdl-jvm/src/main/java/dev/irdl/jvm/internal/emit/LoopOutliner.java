package dev.irdl.jvm.internal.emit;

import static java.util.Objects.requireNonNull;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Lifetimes;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.code.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Moves the body of an outermost loop to a routine of its own, if a loop in it carries a float.
 *
 * <p>A long loop in a function that is called once runs in code that HotSpot entered midway, in the
 * innermost loop. Such code may keep that loop's floats on the stack, at half the speed. A body
 * that is called each round is soon compiled in the ordinary way.
 */
final class LoopOutliner {
  /** The statements from a start up to an end. */
  private record Range(int start, int end) {}

  private final CompiledFunction function;
  private final Unit unit;
  private final Code code;
  private final List<Statement> statements;
  private final Lifetimes lifetimes;

  /** For each target, the first and the last statement that is its mark or jumps to it. */
  private final Map<Target, Range> mentions = new HashMap<>();

  private LoopOutliner(CompiledFunction function, Unit unit) {
    this.function = function;
    this.unit = unit;
    code = function.routine().code();
    code.simplify();
    lifetimes = new Lifetimes(code);
    statements = code.takeStatements();
    for (int i = 0; i < statements.size(); i++) {
      for (Target target : statements.get(i).targets()) {
        mentions.merge(
            target, new Range(i, i + 1), (old, now) -> new Range(old.start(), now.end()));
      }
    }
  }

  static void run(CompiledFunction function, Unit unit) {
    new LoopOutliner(function, unit).run();
  }

  private void run() {
    for (int i = 0; i < statements.size(); ) {
      int closing = closingOf(i);
      Range body = new Range(i + 1, endOfBody(i, closing));
      boolean moves = isClosed(body) && carriesFloat(body);
      code.add(statements.get(i));
      if (moves) {
        outline(body);
      }
      statements.subList(moves ? body.end() : i + 1, closing + 1).forEach(code::add);
      i = closing + 1;
    }
  }

  /** Returns the last jump back to a statement, or the statement itself if it heads no loop. */
  private int closingOf(int position) {
    Statement statement = statements.get(position);
    return statement.isMark()
        ? requireNonNull(mentions.get(statement.target())).end() - 1
        : position;
  }

  /** The loop's test stays, and so do the plain statements before it, which step the counter. */
  private int endOfBody(int head, int closing) {
    int end = Math.max(head + 1, closing);
    if (end > head + 1 && statements.get(end - 1).kind() == Statement.Kind.BRANCH) {
      end--;
    }
    while (end > head + 1 && statements.get(end - 1).targets().isEmpty()) {
      end--;
    }
    return end;
  }

  /** Returns whether control comes in only at the start, and goes on only at the end. */
  private boolean isClosed(Range body) {
    for (Statement statement : statements.subList(body.start(), body.end())) {
      if (statement.kind() == Statement.Kind.RETURN) {
        return false;
      }
      for (Target target : statement.targets()) {
        Range range = requireNonNull(mentions.get(target));
        if (range.start() < body.start() || range.end() > body.end()) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns whether a loop within a body sets a float that it did not define. */
  private boolean carriesFloat(Range body) {
    Deque<Range> loops = new ArrayDeque<>();
    for (int i = body.start(); i < body.end(); i++) {
      while (!loops.isEmpty() && loops.element().end() <= i) {
        loops.pop();
      }
      Variable set = statements.get(i).variable();
      if (closingOf(i) > i) {
        loops.push(new Range(i, closingOf(i)));
      } else if (set != null
          && (set.type() == float.class || set.type() == double.class)
          && !loops.isEmpty()
          && lifetimes.first(set) < loops.element().start()) {
        return true;
      }
    }
    return false;
  }

  private void outline(Range body) {
    List<Statement> moved = statements.subList(body.start(), body.end());
    Set<Variable> inputs = new LinkedHashSet<>();
    Set<Variable> outputs = new LinkedHashSet<>();
    for (Statement statement : moved) {
      statement.forEachVariable(
          variable -> {
            if (variable.number() < code.parameters().size()
                || lifetimes.first(variable) < body.start()
                || lifetimes.last(variable) >= body.end()) {
              inputs.add(variable);
            }
          });
      if (statement.variable() != null && inputs.contains(statement.variable())) {
        outputs.add(statement.variable());
      }
    }
    Convention convention = new Convention(typesOf(inputs), typesOf(outputs));
    Routine whole = function.routine();
    Routine routine = unit.routine(whole.name() + "$round", convention.type(), whole.location());
    Code inner = routine.code();
    Map<Variable, Variable> locals = new HashMap<>();
    Iterator<Expr> received = convention.receive(inner).iterator();
    inputs.forEach(input -> locals.put(input, (Variable) received.next()));
    UnaryOperator<Variable> local =
        outer -> locals.computeIfAbsent(outer, unused -> inner.variable(outer.type()));
    moved.forEach(statement -> inner.add(statement.renamed(local)));
    convention.leave(inner, outputs.stream().<Expr>map(local).toList());
    code.assignAll(
        List.copyOf(outputs),
        new CompiledFunction(routine, convention).callFrom(function, List.copyOf(inputs)));
  }

  private static List<Class<?>> typesOf(Set<Variable> variables) {
    return variables.stream().<Class<?>>map(Variable::type).toList();
  }
}
