package dev.irdl.passes.pipeline;

import static dev.irdl.passes.toy.Programs.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.toy.Structure;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadingTest {
  private final ExecutorService pool = Executors.newSingleThreadExecutor();

  @AfterEach
  void stopThePool() {
    pool.shutdownNow();
  }

  private static String functions(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                "toy.def @f"
                    + i
                    + " : () -> (i64) { %0 = toy.number "
                    + i
                    + "  %1 = toy.add %0, %0  toy.end(%1 : i64) }\n")
        .collect(Collectors.joining());
  }

  private static PassManager onEachFunction(Pass... passes) {
    return PassManager.of(Pipeline.of().nest(Pipeline.on("toy.def", passes)));
  }

  /** Returns all that a user can see of a run: dumps, faults and the IR. */
  private static String observe(PassManager manager, String text) {
    StringBuilder seen = new StringBuilder();
    Operation root = unit(text);
    try {
      manager
          .with(IrDumps.afterEachPass(IrPrinter.standard().withLocalScope()::print, seen::append))
          .run(root);
    } catch (DiagnosticException e) {
      seen.append(e.getMessage());
    }
    return seen + root.toString();
  }

  @Test
  void withNoExecutorOnlyTheCallerWorks() {
    Set<Thread> workers = ConcurrentHashMap.newKeySet();
    onEachFunction(Pass.of("note", op -> workers.add(Thread.currentThread())))
        .run(unit(functions(50)));
    assertThat(workers).containsExactly(Thread.currentThread());
  }

  @Test
  void withAnExecutorTwoOpsAreWorkedOnAtOnce() {
    Phaser meeting = new Phaser(2);
    onEachFunction(Pass.of("meet", op -> meeting.arriveAndAwaitAdvance()))
        .withExecutor(pool)
        .run(unit(functions(2)));
    assertThat(meeting.getPhase()).isEqualTo(1);
  }

  @Test
  void outputDumpsAndFaultsAreThoseOfOneThread() {
    Pass picky =
        Pass.of(
            "picky",
            op -> {
              if (((Structure.Def) op).name().endsWith("7")) {
                throw op.error("is unlucky");
              }
            });
    PassManager manager = onEachFunction(new Canonicalizer(), picky, new CommonSubexpressions());
    String alone = observe(manager, functions(100));
    assertThat(alone)
        .containsSubsequence(
            "After canonicalize", "in:8:1: error", "in:98:1: error", "toy.number 198");
    for (int i = 0; i < 5; i++) {
      assertThat(observe(manager.withExecutor(pool), functions(100))).isEqualTo(alone);
    }
  }

  @Test
  void anExecutorThatRefusesStallsOrIsSharedByNestedRunsOnlyCostsTime() {
    Executor refusing =
        task -> {
          throw new RejectedExecutionException();
        };
    PassManager manager = PassManager.parse("toy.unit(toy.unit(toy.def(canonicalize)))");
    String text = ("toy.unit {" + functions(5) + "}").repeat(5);
    for (Executor executor : List.of(refusing, task -> {}, Runnable::run, pool)) {
      assertThat(observe(manager.withExecutor(executor), text))
          .isEqualTo(observe(manager, text))
          .contains("toy.number 8");
    }
  }

  @Test
  void anErrorOnAnyThreadReachesTheCaller() {
    Error error = new AssertionError("from a pass");
    Pass failing =
        Pass.of(
            "failing",
            op -> {
              throw error;
            });
    assertThatThrownBy(() -> onEachFunction(failing).withExecutor(pool).run(unit(functions(20))))
        .isSameAs(error);
  }

  @Test
  void theExecutorsThreadsAreFreeOnceARunEnds() throws InterruptedException {
    List<Thread> started = new ArrayList<>();
    Executor threadForEach =
        task -> {
          Thread thread = new Thread(task);
          started.add(thread);
          thread.start();
        };
    onEachFunction(new Canonicalizer()).withExecutor(threadForEach).run(unit(functions(20)));
    for (Thread thread : started) {
      thread.join();
    }
    assertThat(started).isNotEmpty().noneMatch(Thread::isAlive);
  }
}
