package dev.irdl.jvm.internal.runtime;

import java.util.concurrent.CancellationException;

/** The ways in which a program stops, other than those that the JVM's instructions have. */
public final class Traps {
  private Traps() {}

  public static RuntimeException failure(String message) {
    return new IllegalStateException(message);
  }

  /** Throws if the thread has been interrupted, and leaves it so for the callers to see. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the program was interrupted");
    }
  }
}
