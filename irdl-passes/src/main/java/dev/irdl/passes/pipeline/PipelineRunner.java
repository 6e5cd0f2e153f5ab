package dev.irdl.passes.pipeline;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.verify.Rounds;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.pass.Pass;
import dev.irdl.trait.IsolatedFromAbove;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out the steps of a pipeline. The threads of a run share one. */
final class PipelineRunner {
  private static final int MOST_FAULTS = 20;

  private final List<Instrumentation> instruments;
  private final @Nullable Executor executor;

  /** Null if nothing is to be verified. */
  private final @Nullable Rounds verifier;

  PipelineRunner(
      List<Instrumentation> instruments, @Nullable Executor executor, @Nullable Rounds verifier) {
    this.instruments = instruments;
    this.executor =
        instruments.stream().anyMatch(Instrumentation::readsOutsideOp) ? null : executor;
    this.verifier = verifier;
  }

  /** Runs a pipeline on an op, and hands the reports of instrumentation over in order. */
  void run(Pipeline pipeline, Operation op, Consumer<Runnable> reports) {
    for (Pipeline.Step step : pipeline.steps()) {
      if (step instanceof Pipeline.Run run) {
        runPass(run.pass(), op, reports);
      } else {
        runNested(((Pipeline.Nest) step).pipeline(), op, reports);
      }
    }
  }

  private void runPass(Pass pass, Operation op, Consumer<Runnable> reports) {
    for (Instrumentation instrument : instruments) {
      reports.accept(instrument.before(pass, op));
    }
    try {
      runAndVerify(pass, op, reports);
    } catch (DiagnosticException failure) {
      if (!op.isErased()) {
        instruments.forEach(instrument -> reports.accept(instrument.afterFailure(pass, op)));
      }
      throw failure;
    }
  }

  private void runAndVerify(Pass pass, Operation op, Consumer<Runnable> reports) {
    long start = System.nanoTime();
    try {
      pass.run(op);
    } catch (DiagnosticException e) {
      DiagnosticException noted =
          e.withNote(
              op.getLocation(),
              "while pass '" + pass.name() + "' ran on this '" + op.getName() + "'");
      // The stack trace of the original leads to the pass.
      if (noted.getCause() == null) {
        noted.initCause(e);
      }
      throw noted;
    } catch (RuntimeException e) {
      throw DiagnosticException.ofBug(
          op.getLocation(), "'" + op.getName() + "' made pass '" + pass.name() + "' throw", e);
    }
    Duration taken = Duration.ofNanos(System.nanoTime() - start);
    if (op.isErased()) {
      throw op.error(
          "was erased by pass '" + pass.name() + "', which may change only what it holds");
    }
    for (Instrumentation instrument : instruments) {
      reports.accept(instrument.after(pass, op, taken));
    }
    List<Diagnostic> faults = verifier != null ? verifier.faultsOf(op) : List.of();
    if (!faults.isEmpty()) {
      throw blame("pass '" + pass.name() + "'", faults);
    }
  }

  private void runNested(Pipeline pipeline, Operation parent, Consumer<Runnable> reports) {
    List<Job> jobs = new ArrayList<>();
    for (Region region : parent.getRegions()) {
      for (Block block : region) {
        for (Operation op : block) {
          if (isFor(pipeline, op)) {
            jobs.add(new Job(pipeline, op));
          }
        }
      }
    }
    if (executor != null && jobs.size() > 1) {
      SharedWork.runAll(jobs, executor);
    }
    List<DiagnosticException> failures = new ArrayList<>();
    for (Job job : jobs) {
      job.finish(reports).ifPresent(failures::add);
    }
    if (!failures.isEmpty()) {
      List<Diagnostic> faults =
          failures.stream()
              .flatMap(failure -> failure.diagnostics().stream())
              .limit(MOST_FAULTS)
              .toList();
      DiagnosticException all = new DiagnosticException(faults);
      all.initCause(failures.get(0));
      throw all;
    }
    // Each op was verified alone, which cannot show that it still suits those that name it.
    List<Diagnostic> faults =
        verifier != null && !jobs.isEmpty() ? verifier.symbolFaultsOf(parent) : List.of();
    if (!faults.isEmpty()) {
      throw blame("pipeline '" + pipeline + "'", faults);
    }
  }

  private static boolean isFor(Pipeline pipeline, Operation op) {
    boolean named = pipeline.opName().equals(op.getName());
    boolean isolated = op.hasTrait(IsolatedFromAbove.class);
    if (named && !isolated) {
      throw op.error(
          "cannot have a pipeline of its own, as it is not known to be isolated from above");
    }
    return isolated && (named || pipeline.opName().equals(Pipeline.ANY));
  }

  private static DiagnosticException blame(String culprit, List<Diagnostic> faults) {
    List<Diagnostic> blamed = new ArrayList<>();
    for (Diagnostic fault : faults) {
      blamed.add(
          new Diagnostic(
              fault.location(), culprit + " left invalid IR: " + fault.message(), fault.notes()));
    }
    return new DiagnosticException(blamed);
  }

  /** A pipeline to run on one op. On another thread, it keeps its reports for later. */
  private final class Job implements Runnable {
    private final Pipeline pipeline;
    private final Operation op;
    private @Nullable List<Runnable> keptReports;
    private @Nullable DiagnosticException failure;

    Job(Pipeline pipeline, Operation op) {
      this.pipeline = pipeline;
      this.op = op;
    }

    @Override
    public void run() {
      keptReports = new ArrayList<>();
      attempt(keptReports::add);
    }

    /** Runs this job unless it has run, and returns its failure. */
    Optional<DiagnosticException> finish(Consumer<Runnable> reports) {
      if (keptReports == null) {
        attempt(reports);
      } else {
        keptReports.forEach(reports);
      }
      return Optional.ofNullable(failure);
    }

    private void attempt(Consumer<Runnable> reports) {
      try {
        PipelineRunner.this.run(pipeline, op, reports);
      } catch (DiagnosticException e) {
        failure = e;
      }
    }
  }
}
