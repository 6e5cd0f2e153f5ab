package dev.irdl.jvm.internal.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Where each variable occurs in a routine's statements. */
public final class Lifetimes {
  private final int[] first;
  private final int[] last;
  private final boolean[] spansMark;
  private final List<Variable> variables = new ArrayList<>();
  private int position;
  private int lastMark = -1;

  public Lifetimes(Code code) {
    first = new int[code.variableCount()];
    last = new int[first.length];
    spansMark = new boolean[first.length];
    Arrays.fill(first, -1);
    Consumer<Variable> read = variable -> note(variable, false);
    for (Statement statement : code.statements()) {
      lastMark = statement.isMark() ? position : lastMark;
      statement.value().forEachVariable(read);
      if (statement.variable() != null) {
        note(statement.variable(), true);
      }
      position++;
    }
  }

  private void note(Variable variable, boolean assigned) {
    int number = variable.number();
    if (first[number] < 0) {
      first[number] = position;
      spansMark[number] = !assigned;
      variables.add(variable);
    }
    spansMark[number] |= first[number] < lastMark;
    last[number] = position;
  }

  /** Returns the variables that occur, in the order in which they first do. */
  public List<Variable> variables() {
    return variables;
  }

  /** Returns the position of the first statement that has a variable, or -1. */
  public int first(Variable variable) {
    return first[variable.number()];
  }

  public int last(Variable variable) {
    return last[variable.number()];
  }

  /** Returns whether a variable is set and then read with no mark in between, and that is all. */
  public boolean isTemporary(Variable variable) {
    return !spansMark[variable.number()];
  }
}
