package example.start;

import static dev.irdl.attribute.Types.I32;

import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.passes.pipeline.PassManager;
import java.util.function.IntUnaryOperator;

/** Builds a function, optimises it, prints it and calls it. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // snippet: use
    IrBuilder b = new IrBuilder();
    FunctionScope f = Func.define(b, "four_times");
    try (f) {
      Value x = f.parameter("x", I32);
      f.returns(Sat.add(b, Sat.add(b, x, x), Sat.add(b, x, x)));
    }
    PassManager.parse("cse").run(f.op());
    System.out.println(f.op());

    JvmCompiler jvm = JvmCompiler.standard().running(AddOp.class, AddOp.class, "add");
    IntUnaryOperator fourTimes = jvm.compile(f.op()).as(IntUnaryOperator.class, "four_times");
    System.out.println(fourTimes.applyAsInt(1_000_000_000));
    // end snippet
  }
}
