package example.calc;

import static java.util.Objects.requireNonNull;

import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.Source;
import dev.irdl.jvm.JvmCompiler;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/** Takes one program through the compiler, and shows each step. */
public final class Demo {
  // snippet: interface
  interface Signal {
    long energy(long[] samples);
  }

  // end snippet

  private Demo() {}

  public static void main(String[] arguments) throws IOException {
    run(System.out);
  }

  static void run(PrintStream out) throws IOException {
    Source source;
    try (InputStream in = requireNonNull(Demo.class.getResourceAsStream("energy.calc"))) {
      source = Source.of("energy.calc", in.readAllBytes());
    }
    out.printf("%n== The source%n%n%s", source.text());

    ModuleOp module = Frontend.parse(source);
    out.printf("%n== Its IR, in the calc dialect that examples/calc defines%n%n%s%n", module);

    Calc.optimise(module);
    out.printf("%n== Optimised%n%n%s%n", module);

    out.printf("%n== Compiled to bytecode, and called from Java%n%n");
    // snippet: call
    LongUnaryOperator report =
        sum -> {
          out.println("so far: " + sum);
          return sum;
        };
    JvmCompiler host =
        JvmCompiler.standard().bindingLambda("report", LongUnaryOperator.class, report);
    Signal signal = Calc.load(module, host).as(Signal.class);
    long[] samples = {3, 4, 12, -1, 99};
    out.println("energy(" + Arrays.toString(samples) + ") = " + signal.energy(samples));
    // end snippet
  }
}
