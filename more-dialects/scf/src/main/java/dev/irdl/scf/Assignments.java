package dev.irdl.scf;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** The syntax {@code (%argument = %initial, ...)}, which names the values that a loop carries. */
record Assignments(List<Argument> arguments, List<OperandRef> initial) {
  static final Assignments NONE = new Assignments(List.of(), List.of());

  static Assignments parse(OpParser parser) {
    List<Argument> arguments = new ArrayList<>();
    List<OperandRef> initial =
        parser.list(
            "(",
            ")",
            () -> {
              arguments.add(parser.argument());
              parser.expect("=");
              return parser.operand();
            });
    return new Assignments(arguments, initial);
  }

  /** Returns the initial values, whose types were written at a position. */
  List<Value> resolve(OpParser parser, int position, List<Type> types) {
    if (types.size() != initial.size()) {
      throw parser.error(
          position,
          "expected a type for each of the "
              + initial.size()
              + " carried values, but found "
              + types.size());
    }
    return parser.resolve(initial, types);
  }

  /** Returns the arguments with the types of their initial values. */
  List<Argument> typedLike(List<Value> values) {
    List<Argument> typed = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      typed.add(arguments.get(i).withType(values.get(i).getType()));
    }
    return typed;
  }

  /** Writes a prefix and the assignments, or nothing if there are none. */
  static void print(OpPrinter printer, String prefix, List<Value> arguments, List<Value> initial) {
    if (initial.isEmpty()) {
      return;
    }
    printer.print(prefix).print('(');
    for (int i = 0; i < initial.size(); i++) {
      printer.print(i == 0 ? "" : ", ").print(arguments.get(i)).print(" = ").print(initial.get(i));
    }
    printer.print(')');
  }
}
