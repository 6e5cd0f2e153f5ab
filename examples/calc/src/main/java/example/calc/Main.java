package example.calc;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.jvm.JvmCompiler;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/** The command line, which runs a file's {@code main()} and prints the result. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), System.out, System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    if (arguments.size() != 1) {
      err.println("usage: calc FILE");
      return 2;
    }
    String file = arguments.get(0);
    try {
      return run(Source.read(Path.of(file)), out, err);
    } catch (IOException e) {
      err.println("error: cannot read '" + file + "'");
      return 1;
    }
  }

  private static int run(Source source, PrintStream out, PrintStream err) {
    LongUnaryOperator print =
        number -> {
          out.println(number);
          return number;
        };
    JvmCompiler host =
        JvmCompiler.standard().bindingLambda("print", LongUnaryOperator.class, print);
    try {
      out.println(Calc.compile(source, host).as(LongSupplier.class, "main").getAsLong());
      return 0;
    } catch (DiagnosticException e) {
      e.diagnostics().forEach(fault -> err.println(fault.render(source)));
    } catch (RuntimeException | StackOverflowError e) {
      err.println(placeOf(e, source) + ": error: " + e);
    }
    return 1;
  }

  /** Returns the line of the source at which a program failed, or just its name. */
  private static String placeOf(Throwable failure, Source source) {
    return Arrays.stream(failure.getStackTrace())
        .filter(frame -> source.name().equals(frame.getFileName()) && frame.getLineNumber() > 0)
        .map(frame -> source.name() + ":" + frame.getLineNumber())
        .findFirst()
        .orElse(source.name());
  }
}
