package dev.irdl.jvm.internal.code;

import dev.irdl.attribute.Location;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One step of a routine.
 *
 * @param variable what an assignment sets
 * @param targets what a mark defines, or where a jump goes; a switch has its default last
 * @param keys the cases of a switch, in ascending order
 * @param location what a stack trace shows, which is unknown if the statement cannot throw
 */
public record Statement(
    Kind kind,
    Expr value,
    @Nullable Variable variable,
    List<Target> targets,
    List<Integer> keys,
    Location location) {
  /** What a statement does. */
  public enum Kind {
    MARK,
    ASSIGN,
    EVALUATE,
    JUMP,
    BRANCH,
    SWITCH,
    RETURN,
    THROW
  }

  public Target target() {
    return targets.get(0);
  }

  public boolean isMark() {
    return kind == Kind.MARK;
  }

  /** Returns whether the next statement may run after this one. */
  public boolean fallsThrough() {
    return kind == Kind.MARK || kind == Kind.ASSIGN || kind == Kind.EVALUATE || kind == Kind.BRANCH;
  }

  /** Returns the most bytes of code that this takes, with what splitting adds for each target. */
  public int size() {
    int own = kind == Kind.SWITCH ? 12 + 8 * keys.size() : 3;
    return own + value.size() + (variable == null ? 0 : Variable.SIZE) + 10 * targets.size();
  }

  /** Visits the variables that this reads, and then the one that it sets. */
  public void forEachVariable(Consumer<Variable> action) {
    value.forEachVariable(action);
    if (variable != null) {
      action.accept(variable);
    }
  }

  public Statement with(Expr newValue, List<Target> newTargets) {
    return new Statement(kind, newValue, variable, newTargets, keys, location);
  }

  /** Returns this statement with other variables. */
  public Statement renamed(UnaryOperator<Variable> renaming) {
    Variable set = variable == null ? null : renaming.apply(variable);
    return new Statement(kind, value.substitute(renaming::apply), set, targets, keys, location);
  }
}
