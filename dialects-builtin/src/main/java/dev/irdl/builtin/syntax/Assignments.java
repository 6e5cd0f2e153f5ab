package dev.irdl.builtin.syntax;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * A list of assignments, {@code (%argument = %initial, ...)}, which names a region's arguments and
 * gives each an operand, as after {@code iter_args}. Their types come later in the text, so reading
 * has three steps: {@link #parse}, {@link #resolve} and {@link #typedLike}.
 */
public final class Assignments {
  /** The empty list, for where the text has none. */
  public static final Assignments NONE = new Assignments(List.of(), List.of());

  private final List<Argument> arguments;
  private final List<OperandRef> initial;

  private Assignments(List<Argument> arguments, List<OperandRef> initial) {
    this.arguments = arguments;
    this.initial = initial;
  }

  /** Reads a list in parentheses. */
  public static Assignments parse(OpParser parser) {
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

  /**
   * Returns the initial values, given a type for each.
   *
   * @param position where the types are written, for the error if there are too few or too many
   */
  public List<Value> resolve(OpParser parser, int position, List<? extends Type> types) {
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

  /**
   * Returns the arguments, for {@link OpParser#region(List)}, with the types of the values that
   * {@link #resolve} gave.
   */
  public List<Argument> typedLike(List<? extends Value> values) {
    List<Argument> typed = new ArrayList<>(arguments.size());
    for (int i = 0; i < arguments.size(); i++) {
      typed.add(arguments.get(i).withType(values.get(i).getType()));
    }
    return typed;
  }

  /** Writes a prefix, such as {@code " iter_args"}, and the list, or nothing if it is empty. */
  public static void print(
      OpPrinter printer,
      String prefix,
      List<? extends Value> arguments,
      List<? extends Value> initial) {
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
