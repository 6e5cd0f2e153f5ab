package dev.irdl.passes.pipeline;

import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.symbol.Symbol;
import dev.irdl.text.IrPrinter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Instrumentation that shows the IR around passes, under a comment that names the pass. Its printer
 * must be thread-safe.
 */
public final class IrDumps implements Instrumentation {
  /** Shows every change, whatever the printer of the dumps leaves out. */
  private static final IrPrinter EXACT =
      IrPrinter.standard().withGenericForm().withLocations().withLocalScope();

  private enum When {
    BEFORE,
    AFTER,
    AFTER_CHANGE,
    AFTER_FAILURE
  }

  private final When when;
  private final Function<Operation, String> printer;
  private final Consumer<String> destination;
  private final Predicate<Pass> shown;
  private final boolean showsRoot;
  private final Map<Operation, String> textsBefore = new ConcurrentHashMap<>();

  private IrDumps(
      When when,
      Function<Operation, String> printer,
      Consumer<String> destination,
      Predicate<Pass> shown,
      boolean showsRoot) {
    this.when = when;
    this.printer = printer;
    this.destination = destination;
    this.shown = shown;
    this.showsRoot = showsRoot;
  }

  /** Returns instrumentation that prints each op before each pass. */
  public static IrDumps beforeEachPass(
      Function<Operation, String> printer, Consumer<String> destination) {
    return new IrDumps(When.BEFORE, printer, destination, pass -> true, false);
  }

  /** Returns instrumentation that prints each op after each pass, even one that fails. */
  public static IrDumps afterEachPass(
      Function<Operation, String> printer, Consumer<String> destination) {
    return new IrDumps(When.AFTER, printer, destination, pass -> true, false);
  }

  /** Returns instrumentation that prints each op after each pass that changes it or fails. */
  public static IrDumps afterEachChange(
      Function<Operation, String> printer, Consumer<String> destination) {
    return new IrDumps(When.AFTER_CHANGE, printer, destination, pass -> true, false);
  }

  /** Returns instrumentation that prints each op on which a pass has failed. */
  public static IrDumps afterEachFailure(
      Function<Operation, String> printer, Consumer<String> destination) {
    return new IrDumps(When.AFTER_FAILURE, printer, destination, pass -> true, false);
  }

  /** Returns these dumps for some passes alone. */
  public IrDumps only(Predicate<Pass> passes) {
    return new IrDumps(when, printer, destination, shown.and(passes), showsRoot);
  }

  /** Returns these dumps, but of the outermost op. Passes then run on one thread. */
  public IrDumps showingRoot() {
    return new IrDumps(when, printer, destination, shown, true);
  }

  @Override
  public boolean readsOutsideOp() {
    return showsRoot;
  }

  @Override
  public Runnable before(Pass pass, Operation op) {
    if (when == When.AFTER_CHANGE && shown.test(pass)) {
      textsBefore.put(op, EXACT.print(op));
    }
    return when == When.BEFORE ? dump("Before " + pass.name(), pass, op) : NOTHING;
  }

  @Override
  public Runnable after(Pass pass, Operation op, Duration taken) {
    String before = textsBefore.remove(op);
    boolean changed = before != null && !before.equals(EXACT.print(op));
    return when == When.AFTER || changed ? dump("After " + pass.name(), pass, op) : NOTHING;
  }

  @Override
  public Runnable afterFailure(Pass pass, Operation op) {
    textsBefore.remove(op);
    return when == When.BEFORE ? NOTHING : dump("After " + pass.name() + " Failed", pass, op);
  }

  private Runnable dump(String title, Pass pass, Operation op) {
    if (!shown.test(pass)) {
      return NOTHING;
    }
    String text =
        "// -----// IR Dump "
            + title
            + (showsRoot ? " (" + describe(op) + ")" : "")
            + " //----- //\n"
            + printer.apply(showsRoot ? rootOf(op) : op).stripTrailing()
            + "\n\n";
    return () -> destination.accept(text);
  }

  private static String describe(Operation op) {
    String kind = "'" + op.getName() + "' operation";
    return Symbol.nameOf(op)
        .map(name -> kind + ": " + SymbolRefAttr.of(List.of(name)))
        .orElse(kind);
  }

  private static Operation rootOf(Operation op) {
    Operation root = op;
    for (Operation outer = op; outer != null; outer = outer.getParentOp()) {
      root = outer;
    }
    return root;
  }
}
