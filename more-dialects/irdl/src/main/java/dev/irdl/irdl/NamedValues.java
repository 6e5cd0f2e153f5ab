package dev.irdl.irdl;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.Value;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The lists in which each constraint has a name. */
final class NamedValues {
  private NamedValues() {}

  @Parse("Named")
  static void parseNamed(OpParser parser, Slot<List<OperandRef>> values, Slot<List<String>> names) {
    parse(parser, values, names, () -> {});
  }

  @Print("Named")
  static void printNamed(OpPrinter printer, List<Value> values, List<String> names) {
    print(printer, values, names, Collections.nCopies(values.size(), Variadicity.SINGLE));
  }

  @Parse("NamedWithVariadicity")
  static void parseNamedWithVariadicity(
      OpParser parser,
      Slot<List<OperandRef>> values,
      Slot<List<String>> names,
      Slot<VariadicityArrayAttr> variadicity) {
    List<Variadicity> read = new ArrayList<>();
    parse(
        parser,
        values,
        names,
        () -> read.add(Variadicity.accept(parser).orElse(Variadicity.SINGLE)));
    variadicity.set(VariadicityArrayAttr.of(read));
  }

  @Print("NamedWithVariadicity")
  static void printNamedWithVariadicity(
      OpPrinter printer, List<Value> values, List<String> names, VariadicityArrayAttr variadicity) {
    print(printer, values, names, variadicity.values());
  }

  private static void parse(
      OpParser parser,
      Slot<List<OperandRef>> values,
      Slot<List<String>> names,
      Runnable beforeValue) {
    List<String> read = new ArrayList<>();
    values.set(
        parser.list(
            "(",
            ")",
            () -> {
              read.add(name(parser));
              parser.expect(":");
              beforeValue.run();
              return parser.operand();
            }));
    names.set(read);
  }

  /** A name that starts with a digit is valid but is no keyword, so it alone goes in quotes. */
  private static String name(OpParser parser) {
    if (parser.peek() != TokenKind.STRING) {
      return parser.keyword();
    }
    int start = parser.position();
    String name = parser.string().value();
    if (name.isEmpty() || !Character.isDigit(name.charAt(0))) {
      throw parser.error(start, "expected a name without quotes");
    }
    return name;
  }

  private static void print(
      OpPrinter printer, List<Value> values, List<String> names, List<Variadicity> variadicities) {
    printer.print('(');
    for (int i = 0; i < values.size(); i++) {
      Variadicity variadicity = variadicities.get(i);
      printer.print(i == 0 ? "" : ", ").keywordOrString(StringAttr.of(names.get(i)));
      printer
          .print(variadicity == Variadicity.SINGLE ? ": " : ": " + variadicity.keyword() + " ")
          .print(values.get(i));
    }
    printer.print(')');
  }
}
