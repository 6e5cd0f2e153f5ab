package dev.irdl.passes.pipeline;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** Instrumentation that shows the IR around each pass, under a comment that names the pass. */
public final class IrDumps implements Instrumentation {
  private final boolean beforePass;
  private final Function<Operation, String> printer;
  private final Consumer<String> destination;

  private IrDumps(
      boolean beforePass, Function<Operation, String> printer, Consumer<String> destination) {
    this.beforePass = beforePass;
    this.printer = printer;
    this.destination = destination;
  }

  /**
   * Returns instrumentation that prints each op before each pass. The printer must be thread-safe.
   */
  public static IrDumps beforeEachPass(
      Function<Operation, String> printer, Consumer<String> destination) {
    return new IrDumps(true, printer, destination);
  }

  /**
   * Returns instrumentation that prints each op after each pass. The printer must be thread-safe.
   */
  public static IrDumps afterEachPass(
      Function<Operation, String> printer, Consumer<String> destination) {
    return new IrDumps(false, printer, destination);
  }

  @Override
  public Runnable before(Pass pass, Operation op) {
    return beforePass ? dump("Before", pass, op) : NOTHING;
  }

  @Override
  public Runnable after(Pass pass, Operation op, Duration taken) {
    return beforePass ? NOTHING : dump("After", pass, op);
  }

  private Runnable dump(String when, Pass pass, Operation op) {
    String text =
        "// -----// IR Dump "
            + when
            + " "
            + pass.name()
            + " //----- //\n"
            + printer.apply(op).stripTrailing()
            + "\n\n";
    return () -> destination.accept(text);
  }
}
