package dev.irdl.opt.internal;

import dev.irdl.diagnostic.Spelling;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.IrDumps;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.passes.pipeline.Pipeline;
import dev.irdl.text.IrPrinter;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.Predicate;

/** Turns flags into a pass manager. */
final class PassOptions {
  private PassOptions() {}

  /** Returns a manager for IR that has been verified, or nothing if no pass is asked for. */
  static Optional<PassManager> manager(
      Flags flags, PassRegistry registry, PrintStream dumps, Timing timing) {
    Pipeline pipeline = pipeline(flags, registry);
    List<IrDumps> shown = irDumps(flags, registry, dumps);
    if (flags.has(Flag.DUMP_PASS_PIPELINE)) {
      dumps.print(
          "Pass Manager with " + pipeline.size() + " passes:\n" + pipeline.print() + "\n\n");
    }
    if (pipeline.isEmpty() && !flags.has(Flag.PASS_PIPELINE)) {
      return Optional.empty();
    }
    PassManager manager =
        PassManager.of(pipeline)
            .withChecks(
                flags.has(Flag.VERIFY_EACH)
                    ? PassManager.Checks.AFTER_PASSES
                    : PassManager.Checks.NONE);
    for (IrDumps each : shown) {
      manager =
          manager.with(flags.has(Flag.MLIR_PRINT_IR_MODULE_SCOPE) ? each.showingRoot() : each);
    }
    if (flags.has(Flag.MLIR_TIMING)) {
      manager = manager.with(timing.passes());
    }
    return Optional.of(
        flags.has(Flag.MLIR_DISABLE_THREADING)
            ? manager
            : manager.withExecutor(ForkJoinPool.commonPool()));
  }

  private static Pipeline pipeline(Flags flags, PassRegistry registry) {
    String root = flags.has(Flag.NO_IMPLICIT_MODULE) ? Pipeline.ANY : "builtin.module";
    Pipeline ofFlags = flags.withPasses(Pipeline.on(root), registry);
    return flags.has(Flag.PASS_PIPELINE)
        ? registry.parse(flags.value(Flag.PASS_PIPELINE))
        : ofFlags;
  }

  private static List<IrDumps> irDumps(Flags flags, PassRegistry registry, PrintStream out) {
    List<IrDumps> dumps = new ArrayList<>();
    IrPrinter whole = TextOptions.printer(flags);
    // A local scope keeps a dump from reading what other threads are changing.
    Function<Operation, String> printer =
        op -> (op.getBlock() == null ? whole : whole.withLocalScope()).print(op);
    chosen(flags, Flag.MLIR_PRINT_IR_BEFORE_ALL, Flag.MLIR_PRINT_IR_BEFORE, registry)
        .ifPresent(passes -> dumps.add(IrDumps.beforeEachPass(printer, out::print).only(passes)));
    Optional<Predicate<Pass>> after =
        chosen(flags, Flag.MLIR_PRINT_IR_AFTER_ALL, Flag.MLIR_PRINT_IR_AFTER, registry);
    if (flags.has(Flag.MLIR_PRINT_IR_AFTER_FAILURE)) {
      dumps.add(IrDumps.afterEachFailure(printer, out::print));
    } else if (after.isPresent()) {
      IrDumps all =
          flags.has(Flag.MLIR_PRINT_IR_AFTER_CHANGE)
              ? IrDumps.afterEachChange(printer, out::print)
              : IrDumps.afterEachPass(printer, out::print);
      dumps.add(all.only(after.get()));
    }
    return dumps;
  }

  /** Returns the passes that a pair such as {@code -after-all} and {@code -after=cse} selects. */
  private static Optional<Predicate<Pass>> chosen(
      Flags flags, Flag all, Flag listed, PassRegistry registry) {
    List<String> names = new ArrayList<>();
    for (String list : flags.values(listed)) {
      for (String name : list.split(",", -1)) {
        if (registry.find(name).isEmpty()) {
          List<String> known = registry.passes().stream().map(Pass::name).toList();
          throw new UsageException(
              listed.spelling()
                  + " names no pass: '"
                  + name
                  + "'"
                  + Spelling.suggestion(name, known));
        }
        names.add(name);
      }
    }
    if (flags.has(all)) {
      return Optional.of(pass -> true);
    }
    return names.isEmpty() ? Optional.empty() : Optional.of(pass -> names.contains(pass.name()));
  }
}
