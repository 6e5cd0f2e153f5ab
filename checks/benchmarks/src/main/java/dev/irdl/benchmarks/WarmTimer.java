package dev.irdl.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Times one task for {@code checks/scripts/compare-warm}. It loops by hand, not under JMH, so that
 * it measures just as {@code WarmTimer.cpp} does on MLIR's C++ API.
 */
public final class WarmTimer {
  private static final Set<String> PASSES =
      Set.of(
          "mem2reg",
          "sccp",
          "int-range-optimizations",
          "remove-dead-values",
          "eliminate-redundant-reads");

  private final Supplier<Operation> maker;
  private final IrPrinter printer;
  private final Operation original;
  private final long ops;
  private final ByteArrayOutputStream text = new ByteArrayOutputStream();
  private Operation result;

  private interface Task {
    void run() throws IOException;
  }

  private WarmTimer(Supplier<Operation> maker, IrPrinter printer) {
    this.maker = maker;
    this.printer = printer;
    original = maker.get();
    original.verify();
    ops = countOps(original);
    result = original;
  }

  /**
   * Takes a task, the seconds to warm up and the seconds to measure. Unless the task is to build,
   * it also takes a file, and {@code true} or {@code false} for whether to print locations.
   *
   * <p>Prints the mean nanoseconds of a round, the number of ops before and after it, and the
   * CRC-32 of the result's text.
   */
  public static void main(String[] arguments) throws IOException {
    String task = arguments[0];
    IrPrinter printer = IrPrinter.standard().assumingValid();
    WarmTimer timer;
    if (arguments.length > 3) {
      Source source = Source.read(Path.of(arguments[3]));
      IrParser parser =
          IrParser.of(Context.discover().allowingUnregistered()).withoutVerification();
      boolean locations = Boolean.parseBoolean(arguments[4]);
      timer =
          new WarmTimer(() -> parser.parse(source), locations ? printer.withLocations() : printer);
    } else {
      boolean located = task.equals("build-located");
      timer = new WarmTimer(() -> Filters.build(located), printer);
    }
    timer.meanTime(task, Double.parseDouble(arguments[1]));
    timer.report(timer.meanTime(task, Double.parseDouble(arguments[2])));
  }

  /** Returns the mean nanoseconds of the timed part of a round. */
  private long meanTime(String name, double seconds) throws IOException {
    Task task = task(name);

    long begin = System.nanoTime();
    long total = 0;
    long rounds = 0;
    do {
      result = inputOf(name);
      long start = System.nanoTime();
      task.run();
      total += System.nanoTime() - start;
      rounds++;
    } while (System.nanoTime() - begin < seconds * 1e9);
    return total / rounds;
  }

  private Operation inputOf(String task) {
    if (task.equals("verify")) {
      return maker.get(); // A clone would remember what has been checked.
    }
    return runsPasses(task) ? original.clone() : original;
  }

  private static boolean runsPasses(String task) {
    return task.equals("optimise") || PASSES.contains(task);
  }

  private Task task(String name) {
    if (runsPasses(name)) {
      String pipeline = PASSES.contains(name) ? name : "canonicalize,cse";
      PassManager passes = PassManager.parse(pipeline).withChecks(PassManager.Checks.NONE);
      return () -> passes.run(result);
    }
    return switch (name) {
      case "build", "build-located", "parse" -> () -> result = maker.get();
      case "print" -> this::print;
      case "verify", "verify-again" -> () -> result.verify();
      case "clone" -> () -> result = original.clone();

      case "walk" -> this::walk;
      default -> throw new IllegalArgumentException("there is no task '" + name + "'");
    };
  }

  private void print() throws IOException {
    text.reset();
    printer.print(result, text);
  }

  private void walk() {
    if (countOps(original) != ops) {
      throw new IllegalStateException("the walk missed ops");
    }
  }

  private static long countOps(Operation module) {
    long[] count = {0};
    module.walk(op -> count[0]++);
    return count[0];
  }

  private void report(long nanoseconds) throws IOException {
    result.verify();
    print();
    CRC32 checksum = new CRC32();
    checksum.update(text.toString(UTF_8).stripTrailing().getBytes(UTF_8));
    System.out.printf(
        Locale.ROOT, "%d %d %d %d%n", nanoseconds, ops, countOps(result), checksum.getValue());
  }
}
