package dev.irdl.opt;

import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.IrDumps;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.passes.pipeline.Pipeline;
import dev.irdl.text.IrPrinter;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;

/** Turns flags into a pass manager. */
final class PassOptions {
  private PassOptions() {}

  /** Returns a manager for IR that has been verified, or nothing if no pass is asked for. */
  static Optional<PassManager> manager(
      Flags flags, PassRegistry registry, PrintStream dumps, Timing timing) {
    List<Pass> passes = flags.passes(registry);
    boolean hasPipeline = flags.has(Flag.PASS_PIPELINE);
    if (hasPipeline && !passes.isEmpty()) {
      throw new UsageException(
          "--pass-pipeline cannot be mixed with --"
              + passes.get(0).name()
              + "; name that pass in the pipeline");
    }
    if (!hasPipeline && passes.isEmpty()) {
      return Optional.empty();
    }
    Pipeline pipeline =
        hasPipeline
            ? registry.parse(flags.value(Flag.PASS_PIPELINE))
            : Pipeline.of(passes.toArray(new Pass[0]));
    PassManager manager = PassManager.of(pipeline).withChecks(PassManager.Checks.AFTER_PASSES);
    // A local scope keeps a dump from reading what other threads are changing.
    IrPrinter printer = TextOptions.printer(flags).withLocalScope();
    if (flags.has(Flag.MLIR_PRINT_IR_BEFORE_ALL)) {
      manager = manager.with(IrDumps.beforeEachPass(printer::print, dumps::print));
    }
    if (flags.has(Flag.MLIR_PRINT_IR_AFTER_ALL)) {
      manager = manager.with(IrDumps.afterEachPass(printer::print, dumps::print));
    }
    if (flags.has(Flag.MLIR_TIMING)) {
      manager = manager.with(timing.passes());
    }
    return Optional.of(
        flags.has(Flag.MLIR_DISABLE_THREADING)
            ? manager
            : manager.withExecutor(ForkJoinPool.commonPool()));
  }
}
