package dev.irdl.llvm.internal;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The directives of types. Inside one of the dialect's types, another needs no {@code !llvm.}. */
public final class TypeSyntax {
  private static final String DIALECT = "llvm";

  private TypeSyntax() {}

  @Parse("Nested")
  public static void parseNested(AttrParser parser, Slot<Type> type) {
    type.set(parser.unprefixedType(DIALECT));
  }

  @Print("Nested")
  public static void printNested(AttrPrinter printer, Type type) {
    // MLIR keeps the prefix on a type that holds one which LLVM lacks.
    if (LlvmTypes.isCompatible(type)) {
      printer.printUnprefixed(type, DIALECT);
    } else {
      printer.print(type);
    }
  }

  private static AttrPrinter printAll(AttrPrinter printer, List<Type> types) {
    return printer.list(types, type -> printNested(printer, type));
  }

  @Parse("Body")
  public static void parseBody(
      AttrParser parser,
      Optional<String> name,
      Slot<Boolean> isPacked,
      Slot<Boolean> isOpaque,
      Slot<List<Type>> body) {
    if (name.isPresent() && !parser.accept(",")) {
      return;
    }
    if (parser.accept("opaque")) {
      isOpaque.set(true);
      return;
    }
    isPacked.set(parser.accept("packed"));
    body.set(parser.list("(", ")", () -> parser.unprefixedType(DIALECT)));
  }

  @Print("Body")
  public static void printBody(
      AttrPrinter printer,
      Optional<String> name,
      boolean isPacked,
      boolean isOpaque,
      Optional<List<Type>> body) {
    if (isOpaque) {
      printer.print(", opaque");
    } else if (body.isPresent()) {
      printer.print(name.isPresent() ? ", " : "").print(isPacked ? "packed (" : "(");
      printAll(printer, body.get()).print(')');
    }
  }

  @Parse("Parameters")
  public static void parseParameters(
      AttrParser parser, Slot<List<Type>> parameters, Slot<Boolean> isVariadic) {
    List<Type> types = new ArrayList<>();
    parser.expect("(");
    for (boolean hasMore = !parser.at(")"); hasMore; hasMore = parser.accept(",")) {
      if (parser.accept("...")) {
        isVariadic.set(true);
        break;
      }
      types.add(parser.unprefixedType(DIALECT));
    }
    parser.expect(")");
    parameters.set(types);
  }

  @Print("Parameters")
  public static void printParameters(
      AttrPrinter printer, List<Type> parameters, boolean isVariadic) {
    printAll(printer.print('('), parameters)
        .print(!isVariadic ? ")" : parameters.isEmpty() ? "...)" : ", ...)");
  }

  @Parse("TargetArguments")
  public static void parseTargetArguments(
      AttrParser parser, Slot<List<Type>> types, Slot<List<Long>> numbers) {
    List<Type> readTypes = new ArrayList<>();
    List<Long> readNumbers = new ArrayList<>();
    while (parser.accept(",")) {
      if (readNumbers.isEmpty() && parser.peek() != TokenKind.INTEGER && !parser.at("-")) {
        readTypes.add(parser.unprefixedType(DIALECT));
      } else {
        readNumbers.add(
            parser.at("-")
                ? ((IntegerAttr) parser.attribute(Unsigned32.VALUE)).longValue()
                : parser.integer());
      }
    }
    types.set(readTypes);
    numbers.set(readNumbers);
  }

  @Print("TargetArguments")
  public static void printTargetArguments(
      AttrPrinter printer, List<Type> types, List<Long> numbers) {
    types.forEach(type -> printer.print(", ").print(type));
    numbers.forEach(number -> printer.print(", ").print(number));
  }
}
