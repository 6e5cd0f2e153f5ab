package dev.irdl.passes.pipeline;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.verify.Rounds;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Runs a pipeline, and verifies the IR after each pass so that a fault is blamed on the pass that
 * made it. It is immutable, and uses no other thread unless it is given an executor.
 */
public final class PassManager {
  private final Pipeline pipeline;
  private final List<Instrumentation> instruments;
  private final @Nullable Executor executor;
  private final Checks checks;
  private final List<Dialect> dialects;

  /** When the IR is verified. */
  public enum Checks {
    /** Before the first pass and after each. This is the default. */
    ALL,
    /** After each pass, for a caller who has just verified the input. */
    AFTER_PASSES,
    /** Never. */
    NONE
  }

  private PassManager(
      Pipeline pipeline,
      List<Instrumentation> instruments,
      @Nullable Executor executor,
      Checks checks,
      List<Dialect> dialects) {
    this.dialects = dialects;
    this.pipeline = pipeline;
    this.instruments = instruments;
    this.executor = executor;
    this.checks = checks;
  }

  /** Returns a manager that runs passes in order. */
  public static PassManager of(Pass... passes) {
    return of(Pipeline.of(passes));
  }

  /** Returns a manager that runs a pipeline. */
  public static PassManager of(Pipeline pipeline) {
    return new PassManager(pipeline, List.of(), null, Checks.ALL, List.of());
  }

  /**
   * Returns a manager that runs a pipeline of the passes on the class path.
   *
   * @throws DiagnosticException if {@link PassRegistry#parse} refuses the text
   */
  public static PassManager parse(String pipeline) {
    return of(PassRegistry.discover().parse(pipeline));
  }

  /** Does as {@link #parse(String)} does, and also knows the passes that a class loader lists. */
  public static PassManager parse(String pipeline, ClassLoader loader) {
    return of(PassRegistry.discover(loader).parse(pipeline));
  }

  /**
   * Returns this manager, but running nested pipelines on several ops at once. The IR, the faults
   * and the reports of instrumentation are the same as without. The calling thread works too, so an
   * executor that is busy or refuses tasks only makes a run slower.
   */
  public PassManager withExecutor(Executor helpers) {
    return new PassManager(pipeline, instruments, helpers, checks, dialects);
  }

  /** Returns this manager with more instrumentation. */
  public PassManager with(Instrumentation instrumentation) {
    List<Instrumentation> more = new ArrayList<>(instruments);
    more.add(instrumentation);
    return new PassManager(pipeline, List.copyOf(more), executor, checks, dialects);
  }

  /** Returns this manager, but verifying at other times. */
  public PassManager withChecks(Checks when) {
    return new PassManager(pipeline, instruments, executor, when, dialects);
  }

  /**
   * Returns this manager, but letting the dialects of a context {@linkplain
   * Dialect.AttributeVerifier check their attributes} whenever the IR is verified.
   */
  public PassManager withContext(Context context) {
    return new PassManager(pipeline, instruments, executor, checks, context.dialects());
  }

  /**
   * Runs the pipeline on an op. When a nested pipeline fails on one op, it still runs on the
   * others.
   *
   * @throws DiagnosticException if the op is invalid or not the pipeline's, or if a pass fails,
   *     throws or leaves invalid IR
   */
  public void run(Operation op) {
    if (!pipeline.opName().equals(Pipeline.ANY) && !pipeline.opName().equals(op.getName())) {
      throw op.error(
          "is not what the pipeline is for, which is '"
              + pipeline.opName()
              + "'; to run it on those inside, write '"
              + op.getName()
              + "(...)' around it");
    }
    Rounds verifier = new Rounds(dialects);
    List<Diagnostic> faults = checks == Checks.ALL ? verifier.faultsOf(op) : List.of();
    if (!faults.isEmpty()) {
      throw new DiagnosticException(faults);
    }
    new PipelineRunner(instruments, executor, checks != Checks.NONE ? verifier : null)
        .run(pipeline, op, Runnable::run);
  }
}
