package example.start;

import static dev.irdl.attribute.Types.I8;

import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.passes.pipeline.PassManager;

/** Builds a function, optimises it and prints it. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // snippet: use
    IrBuilder b = new IrBuilder();
    FunctionScope f = Func.define(b, "four_times");
    try (f) {
      Value x = f.parameter("x", I8);
      f.returns(Sat.add(b, Sat.add(b, x, x), Sat.add(b, x, x)));
    }
    PassManager.parse("cse").run(f.op());
    System.out.println(f.op());
    // end snippet
  }
}
