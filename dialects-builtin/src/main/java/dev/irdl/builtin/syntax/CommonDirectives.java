package dev.irdl.builtin.syntax;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.IndexList;
import dev.irdl.ir.Value;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Custom directives that several of MLIR's dialects use, under the names that they have in ODS. A
 * dialect gets them with {@code @DialectDef(directives = CommonDirectives.class)}.
 */
public final class CommonDirectives {
  private CommonDirectives() {}

  /** Reads {@code [%a, 4]}. */
  @Parse("DynamicIndexList")
  public static void parseIndices(
      OpParser parser, Slot<List<OperandRef>> values, Slot<List<Long>> constants) {
    IndexList.parse(parser, values, constants);
  }

  /** Reads such a list between other brackets. */
  @Parse("DynamicIndexList")
  public static void parseIndices(
      OpParser parser,
      Slot<List<OperandRef>> values,
      Slot<List<Long>> constants,
      String open,
      String close) {
    List<OperandRef> operands = new ArrayList<>();
    constants.set(IndexList.parse(parser, open, close, operands));
    values.set(operands);
  }

  /** Writes {@code [%a, 4]}. */
  @Print("DynamicIndexList")
  public static void printIndices(OpPrinter printer, List<Value> values, List<Long> constants) {
    IndexList.print(printer, values, constants);
  }

  /** Writes such a list between other brackets. */
  @Print("DynamicIndexList")
  public static void printIndices(
      OpPrinter printer, List<Value> values, List<Long> constants, String open, String close) {
    IndexList.print(printer, open, close, values, constants);
  }

  /**
   * Reads {@code async [%a, %b]}, where either part may be left out. With the keyword, the op has a
   * result of the type that {@code token} spells.
   */
  @Parse("AsyncDependencies")
  public static void parseAsync(
      OpParser parser, Slot<Type> result, Slot<List<OperandRef>> dependencies, String token) {
    if (parser.accept("async")) {
      result.set(parser.typeSpelt(token));
    }
    dependencies.set(parser.at("[") ? parser.operands("[", "]") : List.of());
  }

  /** Writes {@code async [%a, %b]}. */
  @Print("AsyncDependencies")
  public static void printAsync(
      OpPrinter printer, Optional<Type> result, List<Value> dependencies, String token) {
    printer.print(result.isPresent() ? "async" : "");
    if (!dependencies.isEmpty()) {
      printer.print(result.isPresent() ? " [" : "[").values(dependencies).print(']');
    }
  }

  /** Reads what stands in angle brackets, if anything does, as it is. */
  @Parse("Text")
  public static void parseText(AttrParser parser, Slot<String> text) {
    text.set(parser.at("<") ? parser.bracketedText() : "");
  }

  /** Writes that text, which includes its brackets. */
  @Print("Text")
  public static void printText(AttrPrinter printer, String text) {
    printer.print(text);
  }
}
