package example.calc;

import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.Source;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.jvm.JvmProgram;
import dev.irdl.passes.pipeline.PassManager;
import example.calc.dialect.AddOp;
import example.calc.dialect.DivOp;
import example.calc.dialect.ModOp;
import example.calc.dialect.MulOp;
import example.calc.dialect.SubOp;

/** The compiler's steps, from source text to a program that Java can call. */
public final class Calc {
  private Calc() {}

  // snippet: compile
  /** Compiles a source, with a compiler that binds its {@code extern} functions. */
  public static JvmProgram compile(Source source, JvmCompiler host) {
    ModuleOp module = Frontend.parse(source);
    optimise(module);
    return load(module, host);
  }

  static void optimise(ModuleOp module) {
    PassManager.parse("inline,sccp,canonicalize,cse").run(module);
  }

  static JvmProgram load(ModuleOp module, JvmCompiler host) {
    Lowering.conversion().applyPartial(module);
    return host.running(AddOp.class, Math.class, "addExact")
        .running(SubOp.class, Math.class, "subtractExact")
        .running(MulOp.class, Math.class, "multiplyExact")
        .running(DivOp.class, DivOp.class, "divide")
        .running(ModOp.class, Math.class, "floorMod")
        .compile(module);
  }
  // end snippet
}
