package dev.irdl.jvm.internal.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a routine's code about as short as javac's would be. That is not for the JIT's optimiser,
 * which would manage, but for its decisions to inline, which count bytes.
 */
final class Simplifier {
  /** Bounds the depth of trees, and keeps every statement far smaller than a method. */
  private static final int LARGEST_TREE = 600;

  private final @Nullable Statement[] statements;
  private final int[] uses;
  private final int[] assignments;

  /** For each variable, the statement that last set it, counted from 1. */
  private final int[] assignedAt;

  private int lastMark;
  private int lastReassignment;
  private int room;

  Simplifier(Code code) {
    statements = code.statements().toArray(new Statement[0]);
    uses = new int[code.variableCount()];
    assignments = new int[uses.length];
    assignedAt = new int[uses.length];
    code.parameters().forEach(parameter -> assignments[parameter.number()]++);
  }

  List<Statement> run() {
    countAndDropUnreachable();
    dropUnused();
    buildTrees();
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement != null) {
        int last = kept.size() - 1;
        if (statement.isMark() && last >= 0 && jumpsTo(kept.get(last), statement.target())) {
          kept.remove(last);
        }
        kept.add(statement);
      }
    }
    return kept;
  }

  private static boolean jumpsTo(Statement statement, Target target) {
    return statement.kind() == Statement.Kind.JUMP && statement.target().equals(target);
  }

  private void countAndDropUnreachable() {
    Consumer<Variable> count = variable -> uses[variable.number()]++;
    boolean reachable = true;
    for (int i = 0; i < statements.length; i++) {
      Statement statement = requireNonNull(statements[i]);
      if (statement.isMark() ? !statement.target().isUsed() : !reachable) {
        statements[i] = null;
        continue;
      }
      reachable = statement.fallsThrough();
      statement.value().forEachVariable(count);
      if (statement.variable() != null) {
        assignments[statement.variable().number()]++;
      }
    }
  }

  private void dropUnused() {
    Consumer<Variable> release = variable -> uses[variable.number()]--;
    for (int i = statements.length - 1; i >= 0; i--) {
      Statement statement = statements[i];
      if (statement != null
          && statement.variable() != null
          && uses[statement.variable().number()] == 0
          && statement.value().isPure()) {
        statement.value().forEachVariable(release);
        statements[i] = null;
      }
    }
  }

  private void buildTrees() {
    Function<Variable, Expr> inline = this::inline;
    for (int i = 0; i < statements.length; i++) {
      Statement statement = statements[i];
      if (statement == null) {
        continue;
      }
      if (statement.isMark()) {
        lastMark = i + 1;
      }
      room = LARGEST_TREE - statement.value().size();
      statements[i] = statement.with(statement.value().substitute(inline), statement.targets());
      Variable variable = statement.variable();
      if (variable != null) {
        assignedAt[variable.number()] = i + 1;
        lastReassignment = assignments[variable.number()] > 1 ? i + 1 : lastReassignment;
      }
    }
  }

  /** Takes a variable's value from its assignment, if it would be the same here. */
  private Expr inline(Variable variable) {
    int at = assignedAt[variable.number()];
    if (uses[variable.number()] != 1 || assignments[variable.number()] != 1 || at <= lastMark) {
      return variable;
    }
    Expr value = requireNonNull(statements[at - 1]).value();
    if (!value.isPure() || value.size() > room || (lastReassignment > at && isStale(value, at))) {
      return variable;
    }
    room -= value.size();
    statements[at - 1] = null;
    return value;
  }

  private boolean isStale(Expr value, int since) {
    if (value instanceof Apply apply) {
      return apply.operands().stream().anyMatch(operand -> isStale(operand, since));
    }
    return value instanceof Variable variable && assignedAt[variable.number()] > since;
  }
}
