package dev.irdl.opt.internal;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import java.io.PrintStream;
import java.util.List;

/** Writes the IR as a Graphviz graph, and changes nothing. */
final class OpGraphPass implements Pass {
  static final Option<Integer> MAX_LABEL_LEN =
      Option.integer(
          "max-label-len", 60, 0, "After how many characters an attribute or a type is cut");
  static final Option<Boolean> ATTRS =
      Option.flag("print-attrs", true, "Whether to show attributes");
  static final Option<Boolean> CONTROL_FLOW =
      Option.flag("print-control-flow-edges", true, "Whether to draw edges to blocks");
  static final Option<Boolean> DATA_FLOW =
      Option.flag("print-data-flow-edges", true, "Whether to draw edges from values to their uses");
  static final Option<Boolean> RESULT_TYPES =
      Option.flag("print-result-types", true, "Whether to show the types of results");

  private final PrintStream out;
  private final OptionValues values;

  OpGraphPass(PrintStream out) {
    this(out, OptionValues.defaults());
  }

  private OpGraphPass(PrintStream out, OptionValues values) {
    this.out = out;
    this.values = values;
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
  public List<Option<?>> options() {
    return List.of(MAX_LABEL_LEN, ATTRS, CONTROL_FLOW, DATA_FLOW, RESULT_TYPES);
  }

  @Override
  public Pass configure(OptionValues given) {
    return new OpGraphPass(out, given);
  }

  @Override
  public void run(Operation op) {
    out.print(OpGraph.of(op, values));
  }
}
