package example.cmath;

import dev.irdl.ir.Walk;
import dev.irdl.opt.OptTool;
import dev.irdl.pass.Pass;

/** A tool like {@code mlir-opt} that also knows cmath. */
public final class CmathOpt {
  private CmathOpt() {}

  // snippet: main
  public static void main(String[] arguments) {
    Pass countOps = Pass.of("count-ops", root -> System.err.println(Walk.preOrder(root).size()));
    OptTool tool = OptTool.named("cmath-opt").withDialects(Cmath.dialect()).withPasses(countOps);
    System.exit(tool.run(arguments));
  }
  // end snippet
}
