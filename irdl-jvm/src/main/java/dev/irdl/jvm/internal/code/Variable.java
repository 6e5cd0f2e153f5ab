package dev.irdl.jvm.internal.code;

import java.util.function.Consumer;
import java.util.function.Function;

/** A variable of one routine. It is assigned on every path to each of its uses. */
public final class Variable implements Expr {
  /** Enough to reach an element of an array and cast it, which is how a shared variable is read. */
  public static final int SIZE = 9;

  private final Class<?> type;
  private final int number;

  Variable(Class<?> type, int number) {
    this.type = type;
    this.number = number;
  }

  /** Returns a small number that is unique in the routine, by which tables are indexed. */
  public int number() {
    return number;
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public int size() {
    return SIZE;
  }

  @Override
  public void forEachVariable(Consumer<Variable> action) {
    action.accept(this);
  }

  @Override
  public Expr substitute(Function<Variable, Expr> replacement) {
    return replacement.apply(this);
  }
}
