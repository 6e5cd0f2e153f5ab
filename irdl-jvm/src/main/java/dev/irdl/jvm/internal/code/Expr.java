package dev.irdl.jvm.internal.code;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A tree that computes one value. Trees are kept small, so code may recurse over them.
 *
 * <p>The records here spell out {@code equals}, since linking the implicit one takes a cold JVM
 * longer than compiling a small program does.
 */
public sealed interface Expr permits Variable, Literal, Apply {
  /** Returns {@code int}, {@code long}, {@code float}, {@code double}, a class, or {@code void}. */
  Class<?> type();

  /** Returns the most bytes of code that this takes, even once its routine has been split. */
  int size();

  /** Returns whether this neither throws nor touches memory, so that it may move or go. */
  default boolean isPure() {
    return true;
  }

  /** Returns whether this costs no more to repeat than a variable does. */
  default boolean isAtom() {
    return true;
  }

  default void forEachVariable(Consumer<Variable> action) {}

  /** Returns this tree with other expressions in place of its variables. */
  default Expr substitute(Function<Variable, Expr> replacement) {
    return this;
  }
}
