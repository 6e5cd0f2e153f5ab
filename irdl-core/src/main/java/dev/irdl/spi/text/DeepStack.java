package dev.irdl.spi.text;

import dev.irdl.internal.text.Nesting;
import java.util.function.Supplier;

/** Lets a dialect recurse over something deeply nested, whichever thread calls it. */
public final class DeepStack {
  private DeepStack() {}

  /**
   * Returns the result of a task that runs with stack for thousands of levels. Unless the caller
   * has such a stack already, that takes a new thread, so it is worth asking only for what is deep.
   */
  public static <T> T call(Supplier<T> task) {
    return Nesting.isOnFreshStack() ? task.get() : Nesting.onFreshStack(task::get);
  }
}
