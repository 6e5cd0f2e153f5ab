package dev.irdl.opt.internal.launcher;

import dev.irdl.affine.AffineDialect;
import dev.irdl.arith.ArithDialect;
import dev.irdl.builtin.BuiltinDialect;
import dev.irdl.cf.CfDialect;
import dev.irdl.dialect.Context;
import dev.irdl.dlti.DltiDialect;
import dev.irdl.func.FuncDialect;
import dev.irdl.index.IndexOpsDialect;
import dev.irdl.irdl.IrdlDialect;
import dev.irdl.jvm.JvmDialect;
import dev.irdl.linalg.LinalgDialect;
import dev.irdl.llvm.LlvmDialect;
import dev.irdl.math.MathOpsDialect;
import dev.irdl.memref.MemRefDialect;
import dev.irdl.opt.Main;
import dev.irdl.opt.internal.Invocation;
import dev.irdl.opt.internal.Terminal;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.scf.ScfDialect;
import dev.irdl.tensor.TensorDialect;
import dev.irdl.ub.UbDialect;

/**
 * Where the launcher starts the tool. Unless the user adds to the class path, the dialects and
 * passes are the shipped ones, so the jar need not be opened to look for services. That saves a
 * tenth of a short run.
 */
public final class LauncherMain {
  private LauncherMain() {}

  /** Runs the tool, and exits. */
  public static void main(String[] arguments) {
    if (System.getenv("IRDL_CLASSPATH") != null) {
      Main.main(arguments);
    } else {
      System.exit(
          Invocation.execute(
              arguments, shippedDialects(), PassRegistry.stock(), Terminal.ofProcess("irdl-opt")));
    }
  }

  private static Context shippedDialects() {
    return Context.of(
        new AffineDialect(),
        new ArithDialect(),
        new BuiltinDialect(),
        new CfDialect(),
        new DltiDialect(),
        new FuncDialect(),
        new IndexOpsDialect(),
        new IrdlDialect(),
        new JvmDialect(),
        new LinalgDialect(),
        new LlvmDialect(),
        new MathOpsDialect(),
        new MemRefDialect(),
        new ScfDialect(),
        new TensorDialect(),
        new UbDialect());
  }
}
