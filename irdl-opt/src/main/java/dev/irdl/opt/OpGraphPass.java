package dev.irdl.opt;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import java.io.PrintStream;

/** Writes the IR as a Graphviz graph, and changes nothing. */
final class OpGraphPass implements Pass {
  private final PrintStream out;

  OpGraphPass(PrintStream out) {
    this.out = out;
  }

  @Override
  public String name() {
    return "view-op-graph";
  }

  @Override
  public String description() {
    return "Write data and control flow to standard error, for Graphviz";
  }

  @Override
  public void run(Operation op) {
    out.print(OpGraph.of(op));
  }
}
