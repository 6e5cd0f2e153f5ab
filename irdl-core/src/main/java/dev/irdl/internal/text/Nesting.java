package dev.irdl.internal.text;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Counts levels of nesting. The parser and the printer recurse through dialects' code, so on a deep
 * input they go on in a new thread with a large stack while the caller's thread waits.
 */
public final class Nesting {
  // Were there one level at which to leave the caller's stack, each element of a long list at just
  // that level would start a thread. So after a few threads at the early level, the late one is
  // used.
  private static final int EARLY_LEVEL = 24;
  private static final int LATE_LEVEL = 40;
  private static final int MOST_EARLY_THREADS = 8;

  /** What starts at this level is far enough from the early one to be judged afresh. */
  private static final int FORGETTING_LEVEL = EARLY_LEVEL / 2;

  private static final int LEVELS_PER_STACK = 4096;
  private static final long STACK_BYTES = 64L << 20;

  private static final String THREAD_NAME = "irdl-deep-nesting";

  private int depth;
  private int earlyThreads;
  private boolean leftEarly;

  /** Goes one level deeper, and returns whether that level needs a fresh stack. */
  public boolean enter() {
    return ++depth >= FORGETTING_LEVEL && needsFreshStack();
  }

  private boolean needsFreshStack() {
    if (depth == FORGETTING_LEVEL) {
      earlyThreads = 0;
    } else if (depth == EARLY_LEVEL) {
      leftEarly = earlyThreads < MOST_EARLY_THREADS;
      earlyThreads += leftEarly ? 1 : 0;
      return leftEarly;
    }
    return depth == LATE_LEVEL ? !leftEarly : depth % LEVELS_PER_STACK == 0;
  }

  public void leave() {
    depth--;
  }

  public int depth() {
    return depth;
  }

  public static boolean isOnFreshStack() {
    return Thread.currentThread().getName().equals(THREAD_NAME);
  }

  public static void runOnFreshStack(Runnable task) {
    onFreshStack(
        () -> {
          task.run();
          return true;
        });
  }

  public static <T> T onFreshStack(Callable<T> task) {
    FutureTask<T> result = new FutureTask<>(task);
    Thread thread = new Thread(null, result, THREAD_NAME, STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    boolean interrupted = false;
    try {
      // The task uses the caller's state, so the caller may not leave before it ends.
      while (true) {
        try {
          thread.join();
          return result.get();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e.getCause());
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
