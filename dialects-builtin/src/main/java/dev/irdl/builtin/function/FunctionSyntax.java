package dev.irdl.builtin.function;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.FunctionLike;
import java.util.Arrays;
import java.util.List;

/**
 * The text of a {@link FunctionLike} op: a header, {@code private @f(%x: i32 {a.b}) -> i32}, and
 * then the rest, <code>attributes {...} {...}</code>. An op can put words of its own before the
 * header and after it.
 *
 * <p>Printing relies on what {@link FunctionChecks#verifySignature} checks.
 */
public final class FunctionSyntax {
  private final String typeProperty;
  private final boolean hasVisibility;
  private final boolean allowsVariadic;
  private final List<String> headerProperties;

  /** Those, and the attributes of parameters and results. */
  private final String[] inHeader;

  private FunctionSyntax(String typeProperty, boolean hasVisibility, boolean allowsVariadic) {
    this.typeProperty = typeProperty;
    this.hasVisibility = hasVisibility;
    this.allowsVariadic = allowsVariadic;
    this.headerProperties =
        hasVisibility
            ? List.of(Symbol.VISIBILITY, Symbol.NAME, typeProperty)
            : List.of(Symbol.NAME, typeProperty);
    this.inHeader =
        concat(
            headerProperties.toArray(new String[0]),
            FunctionLike.ARGUMENT_ATTRIBUTES,
            FunctionLike.RESULT_ATTRIBUTES);
  }

  /** Returns the syntax of {@code func.func}, for an op that keeps its type in this property. */
  public static FunctionSyntax of(String typeProperty) {
    return new FunctionSyntax(typeProperty, true, false);
  }

  /** Returns this syntax with {@code ...} allowed after the parameters. */
  public FunctionSyntax allowingVariadic() {
    return new FunctionSyntax(typeProperty, hasVisibility, true);
  }

  /** Returns this syntax with the visibility among the attributes, and not before the name. */
  public FunctionSyntax withoutVisibility() {
    return new FunctionSyntax(typeProperty, false, allowsVariadic);
  }

  /** Reads the visibility, the name, the parameters and the results. */
  public FunctionHeader parseHeader(OpParser parser) {
    return new FunctionHeader(parser, hasVisibility, allowsVariadic, headerProperties);
  }

  private static String[] concat(String[] first, String... rest) {
    String[] all = Arrays.copyOf(first, first.length + rest.length);
    System.arraycopy(rest, 0, all, first.length, rest.length);
    return all;
  }

  /** Writes a space, and then the visibility, the name, the parameters and the results. */
  public void printHeader(OpPrinter printer, Operation op) {
    printer.print(' ');
    if (hasVisibility && op.getAttribute(Symbol.VISIBILITY).isPresent()) {
      printer.print(Symbol.visibilityOf(op).keyword()).print(' ');
    }
    printer.symbolName(Symbol.nameOf(op).orElseThrow());
    FunctionLike function = op.as(FunctionLike.class).orElseThrow();
    printParameters(printer, op, function);
    printResults(printer, op, function.functionType().results());
  }

  /**
   * Writes the attributes and the body.
   *
   * @param written the properties that the op has written itself
   */
  public void printRest(OpPrinter printer, Operation op, String... written) {
    printer.attributesWithKeywordOf(op, concat(inHeader, written));
    FunctionLike function = op.as(FunctionLike.class).orElseThrow();
    if (!function.body().isEmpty()) {
      printer.print(' ').regionWithoutArguments(function.body());
    }
  }

  /**
   * Removes the attributes of the parameters, or of the results, if all are empty, as the text
   * does. An op calls this from {@link PartialSyntax#respell}.
   */
  public static void respell(Operation op) {
    for (String property :
        List.of(FunctionLike.ARGUMENT_ATTRIBUTES, FunctionLike.RESULT_ATTRIBUTES)) {
      if (FunctionChecks.dictionaries(op, property, 0).stream().allMatch(DictionaryAttr::isEmpty)) {
        op.removeAttribute(property);
      }
    }
  }

  private static void printParameters(OpPrinter printer, Operation op, FunctionLike function) {
    List<Type> types = function.functionType().inputs();
    List<DictionaryAttr> attributes =
        FunctionChecks.dictionaries(op, FunctionLike.ARGUMENT_ATTRIBUTES, types.size());
    printer.print('(');
    if (function.body().isEmpty()) {
      printTypes(printer, types, attributes);
    } else {
      for (int i = 0; i < types.size(); i++) {
        printer.print(i == 0 ? "" : ", ");
        printer.argument(function.body().getEntry().getArgument(i), attributes.get(i));
      }
    }
    if (function.isVariadic()) {
      printer.print(types.isEmpty() ? "..." : ", ...");
    }
    printer.print(')');
  }

  private static void printResults(OpPrinter printer, Operation op, List<Type> types) {
    List<DictionaryAttr> attributes =
        FunctionChecks.dictionaries(op, FunctionLike.RESULT_ATTRIBUTES, types.size());
    if (types.size() > 1 || (types.size() == 1 && !attributes.get(0).isEmpty())) {
      printTypes(printer.print(" -> ("), types, attributes);
      printer.print(')');
    } else {
      printer.optionalArrowTypes(types);
    }
  }

  private static void printTypes(
      OpPrinter printer, List<Type> types, List<DictionaryAttr> attributes) {
    for (int i = 0; i < types.size(); i++) {
      printer.print(i == 0 ? "" : ", ").print(types.get(i)).optionalAttributes(attributes.get(i));
    }
  }
}
