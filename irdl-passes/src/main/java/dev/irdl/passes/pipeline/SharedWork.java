package dev.irdl.passes.pipeline;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Shares tasks between the calling thread and an executor. The caller waits only for tasks that a
 * helper has begun, so nested use of one small pool cannot deadlock.
 */
final class SharedWork implements Runnable {
  private final List<? extends Runnable> tasks;
  private final AtomicInteger claimed = new AtomicInteger();
  private final Semaphore finished = new Semaphore(0);
  private final AtomicReference<@Nullable Throwable> crash = new AtomicReference<>();

  private SharedWork(List<? extends Runnable> tasks) {
    this.tasks = tasks;
  }

  /** Returns when all tasks have ended, and then throws what the first to crash threw. */
  static void runAll(List<? extends Runnable> tasks, Executor executor) {
    SharedWork work = new SharedWork(tasks);
    int threads = Math.min(tasks.size(), Math.max(Runtime.getRuntime().availableProcessors(), 2));
    for (int i = 1; i < threads && work.offerTo(executor); i++) {
      // Each task that the executor accepts is one more thread at work.
    }
    work.run();
    work.finished.acquireUninterruptibly(tasks.size());
    Throwable thrown = work.crash.get();
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw (RuntimeException) thrown;
    }
  }

  private boolean offerTo(Executor executor) {
    try {
      executor.execute(this);
      return true;
    } catch (RejectedExecutionException e) {
      return false;
    }
  }

  @Override
  public void run() {
    for (int i = claimed.getAndIncrement(); i < tasks.size(); i = claimed.getAndIncrement()) {
      try {
        if (crash.get() == null) {
          tasks.get(i).run();
        }
      } catch (RuntimeException | Error e) {
        crash.compareAndSet(null, e);
      } finally {
        finished.release();
      }
    }
  }
}
