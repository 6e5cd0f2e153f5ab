package example.calc;

import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.pass.Pass;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.Inliner;
import dev.irdl.passes.LoopInvariantCodeMotion;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.Pipeline;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The command line: {@code Calc [--emit=calc|simple|mlir] FILE}. */
public final class Calc {
  /** How far a program is compiled. */
  enum Stage {
    /** As it was parsed. */
    CALC,
    /** Simplified, but still in the calc dialect. */
    SIMPLE,
    /** In arith, scf and func alone. */
    MLIR
  }

  private static final Map<String, Stage> FLAGS =
      Map.of("--emit=calc", Stage.CALC, "--emit=simple", Stage.SIMPLE, "--emit=mlir", Stage.MLIR);

  private Calc() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), System.out, System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    Stage stage =
        arguments.size() == 1
            ? Stage.MLIR
            : arguments.size() == 2 ? FLAGS.get(arguments.get(0)) : null;
    if (stage == null) {
      err.println("usage: Calc [--emit=calc|simple|mlir] FILE");
      return 2;
    }
    String file = arguments.get(arguments.size() - 1);
    Source source;
    try {
      source = Source.read(Path.of(file));
    } catch (IOException e) {
      err.println("error: cannot read '" + file + "'");
      return 1;
    }
    try {
      out.println(compile(source, stage));
      return 0;
    } catch (DiagnosticException e) {
      e.diagnostics().forEach(fault -> err.println(fault.render(source)));
      return 1;
    }
  }

  // snippet: compile
  static ModuleOp compile(Source source, Stage stage) {
    ModuleOp module = Frontend.parse(source);
    Pipeline pipeline = Pipeline.on("builtin.module");
    if (stage != Stage.CALC) {
      pipeline = pipeline.then(new Inliner()).then(new CommonSubexpressions());
    }
    if (stage == Stage.MLIR) {
      Pipeline tidy =
          Pipeline.on(
              "func.func",
              new Canonicalizer(),
              new LoopInvariantCodeMotion(),
              new CommonSubexpressions());
      pipeline = pipeline.then(Pass.of("lower-calc", Lowering.conversion()::applyFull)).nest(tidy);
    }
    PassManager.of(pipeline).run(module);
    return module;
  }
  // end snippet
}
