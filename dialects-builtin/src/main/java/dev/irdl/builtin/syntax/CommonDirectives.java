package dev.irdl.builtin.syntax;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.IndexList;
import dev.irdl.ir.Value;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Custom directives that several of MLIR's dialects use, under the names that they have in ODS. A
 * dialect gets them with {@code @DialectDef(directives = CommonDirectives.class)}.
 */
public final class CommonDirectives {
  private static final String STRING = "\"(?:[^\"\\\\]|\\\\.)*+\"";
  private static final Pattern STRING_OR_RESOURCE =
      Pattern.compile(STRING + "|\\bdense_resource<(" + STRING + "|[\\w$.]++)>");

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

  /** Reads the one type of an operand and a result, or a function type where they differ. */
  @Parse("SameOperandsAndResultType")
  public static void parseSameType(OpParser parser, Slot<Type> operand, Slot<Type> result) {
    parseOneOrAll(parser, List.of(operand), result);
  }

  /** Writes those types. */
  @Print("SameOperandsAndResultType")
  public static void printSameType(OpPrinter printer, Type operand, Type result) {
    printOneOrAll(printer, List.of(operand), result);
  }

  /** Reads the same for two operands. */
  @Parse("SameOperandsAndResultType")
  public static void parseSameType(
      OpParser parser, Slot<Type> lhs, Slot<Type> rhs, Slot<Type> result) {
    parseOneOrAll(parser, List.of(lhs, rhs), result);
  }

  /** Writes those types. */
  @Print("SameOperandsAndResultType")
  public static void printSameType(OpPrinter printer, Type lhs, Type rhs, Type result) {
    printOneOrAll(printer, List.of(lhs, rhs), result);
  }

  /** Reads the same for three operands. */
  @Parse("SameOperandsAndResultType")
  public static void parseSameType(
      OpParser parser, Slot<Type> first, Slot<Type> second, Slot<Type> third, Slot<Type> result) {
    parseOneOrAll(parser, List.of(first, second, third), result);
  }

  /** Writes those types. */
  @Print("SameOperandsAndResultType")
  public static void printSameType(
      OpPrinter printer, Type first, Type second, Type third, Type result) {
    printOneOrAll(printer, List.of(first, second, third), result);
  }

  private static void parseOneOrAll(OpParser parser, List<Slot<Type>> operands, Slot<Type> result) {
    int start = parser.position();
    Type type = parser.type();
    FunctionType all =
        type instanceof FunctionType function
            ? function
            : FunctionType.of(Collections.nCopies(operands.size(), type), List.of(type));
    if (all.inputs().size() != operands.size() || all.results().size() != 1) {
      throw parser.error(
          start, "expected the types of " + operands.size() + " operand(s) and one result");
    }
    for (int i = 0; i < operands.size(); i++) {
      operands.get(i).set(all.inputs().get(i));
    }
    result.set(all.results().get(0));
  }

  private static void printOneOrAll(OpPrinter printer, List<Type> operands, Type result) {
    if (operands.stream().allMatch(result::equals) && !(result instanceof FunctionType)) {
      printer.print(result);
    } else {
      printer.functionType(operands, List.of(result));
    }
  }

  /** Reads the whole body of a type or an attribute as it is, and the resources that it names. */
  @Parse("Text")
  public static void parseText(AttrParser parser, Slot<String> text, Slot<ArrayAttr> resources) {
    Set<Attribute> named = new LinkedHashSet<>();
    text.set(parser.bodyText(each -> named.add(DataAttr.of(each))));
    if (!named.isEmpty()) {
      resources.set(ArrayAttr.of(List.copyOf(named)));
    }
  }

  /** Writes that text, which includes its brackets. */
  @Print("Text")
  public static void printText(AttrPrinter printer, String text, Optional<ArrayAttr> resources) {
    Map<String, Resource> byName = new HashMap<>();
    for (Attribute each : resources.map(ArrayAttr::elements).orElse(List.of())) {
      if (each instanceof DataAttr data && data.value() instanceof Resource resource) {
        byName.put(resource.name().value(), resource);
        byName.put(resource.name().toString(), resource);
      }
    }
    int done = 0;
    for (Matcher found = STRING_OR_RESOURCE.matcher(text); !byName.isEmpty() && found.find(); ) {
      Resource resource = byName.get(found.group(1));
      if (resource != null) {
        printer.print(text.substring(done, found.start(1))).resource(resource);
        done = found.end(1);
      }
    }
    printer.print(text.substring(done));
  }
}
