package dev.irdl.builtin.syntax;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.builtin.affine.AffineOperands;
import dev.irdl.ir.Value;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/**
 * Directives for an affine map that is applied to operands of type {@code index}. A dialect that
 * names this class among its directives can write these in its formats, each with the arguments
 * {@code ($map, $operands)}:
 *
 * <ul>
 *   <li>{@code custom<AffineIndices>} for {@code [%i + 1, symbol(%n)]}, as in {@code affine.load};
 *   <li>{@code custom<AffineApply>} for {@code #map(%i)[%n]}, as in {@code affine.apply};
 *   <li>{@code custom<AffineLowerBound>} and {@code custom<AffineUpperBound>} for {@code 0}, {@code
 *       %n} or {@code max #map(%i)[%n]}, as in {@code affine.for}. An upper bound has {@code min}.
 * </ul>
 *
 * <p>Printing relies on what {@link #verify} checks.
 */
public final class AffineSyntax {
  private static final AffineMap ONE_SYMBOL = AffineMap.of(0, 1, AffineExpr.symbol(0));

  private AffineSyntax() {}

  /** Fails unless there is an operand for each dimension and each symbol of a map. */
  public static void verify(Verification check, AffineMapAttr map, List<? extends Value> operands) {
    verify(check, map.map(), operands);
  }

  /** Fails unless there is an operand for each dimension and each symbol of a map. */
  public static void verify(Verification check, AffineMap map, List<? extends Value> operands) {
    long inputs = (long) map.dimCount() + map.symbolCount();
    if (operands.size() != inputs) {
      throw check.error(
          "needs an operand for each input of its map, which makes %s, but has %s",
          inputs, operands.size());
    }
  }

  /** Reads expressions over values, in square brackets. Equal values become one operand. */
  @Parse("AffineIndices")
  public static void parseIndices(
      OpParser parser, Slot<AffineMapAttr> map, Slot<List<OperandRef>> operands) {
    AffineOperands read = new AffineOperands(parser);
    map.set(AffineMapAttr.of(read.toMap(parser.list("[", "]", read::parseExpression))));
    operands.set(read.operands());
  }

  /** Writes the results of a map as expressions over its operands, in square brackets. */
  @Print("AffineIndices")
  public static void printIndices(OpPrinter printer, AffineMapAttr map, List<Value> operands) {
    printer.print('[');
    for (int i = 0; i < map.map().results().size(); i++) {
      AffineOperands.printExpression(printer.print(i == 0 ? "" : ", "), map.map(), i, operands);
    }
    printer.print(']');
  }

  /** Reads a map, its dimensions in parentheses, and its symbols, if any, in square brackets. */
  @Parse("AffineApply")
  public static void parseApply(
      OpParser parser, Slot<AffineMapAttr> map, Slot<List<OperandRef>> operands) {
    AffineMapAttr read = parser.attribute(AffineMapAttr.class);
    map.set(read);
    operands.set(parseInputs(parser, read.map().dimCount(), read.map().symbolCount()));
  }

  /** Writes a map, its dimensions in parentheses, and its symbols, if any, in square brackets. */
  @Print("AffineApply")
  public static void printApply(OpPrinter printer, AffineMapAttr map, List<Value> operands) {
    printInputs(printer.print(map), map.map().dimCount(), operands);
  }

  /** Reads a number, a value, or an applied map, which needs {@code max} for several results. */
  @Parse("AffineLowerBound")
  public static void parseLowerBound(
      OpParser parser, Slot<AffineMapAttr> map, Slot<List<OperandRef>> operands) {
    map.set(parseBound(parser, "max", operands));
  }

  /** Writes a lower bound in its shortest form. */
  @Print("AffineLowerBound")
  public static void printLowerBound(OpPrinter printer, AffineMapAttr map, List<Value> operands) {
    printBound(printer, "max", map, operands);
  }

  /** Reads a number, a value, or an applied map, which needs {@code min} for several results. */
  @Parse("AffineUpperBound")
  public static void parseUpperBound(
      OpParser parser, Slot<AffineMapAttr> map, Slot<List<OperandRef>> operands) {
    map.set(parseBound(parser, "min", operands));
  }

  /** Writes an upper bound in its shortest form. */
  @Print("AffineUpperBound")
  public static void printUpperBound(OpPrinter printer, AffineMapAttr map, List<Value> operands) {
    printBound(printer, "min", map, operands);
  }

  /** Reads {@code (%i, %j)[%n]}, the operands of a map or an integer set with so many inputs. */
  public static List<OperandRef> parseInputs(OpParser parser, int dimCount, int symbolCount) {
    int start = parser.position();
    List<OperandRef> operands = new ArrayList<>(parser.operands("(", ")"));
    List<OperandRef> symbols = parser.at("[") ? parser.operands("[", "]") : List.of();
    if (operands.size() != dimCount || symbols.size() != symbolCount) {
      throw parser.error(
          start,
          "expected operands for %s dimensions and %s symbols, but found %s and %s"
              .formatted(dimCount, symbolCount, operands.size(), symbols.size()));
    }
    operands.addAll(symbols);
    return operands;
  }

  /** Writes what {@link #parseInputs} reads. */
  public static void printInputs(OpPrinter printer, int dimCount, List<? extends Value> operands) {
    printer.print('(').values(operands.subList(0, dimCount)).print(')');
    if (operands.size() > dimCount) {
      printer.print('[').values(operands.subList(dimCount, operands.size())).print(']');
    }
  }

  private static AffineMapAttr parseBound(
      OpParser parser, String keyword, Slot<List<OperandRef>> operands) {
    int start = parser.position();
    boolean hasKeyword = parser.accept(keyword);
    if (parser.peek() == TokenKind.VALUE) {
      operands.set(List.of(parser.operand()));
      return AffineMapAttr.of(ONE_SYMBOL);
    }
    if (parser.peek() == TokenKind.INTEGER || parser.at("-")) {
      long value = parser.integer();
      // No constant is that low, but this difference is.
      AffineExpr bound =
          value == Long.MIN_VALUE
              ? AffineExpr.Operator.ADD.apply(
                  AffineExpr.constant(value + 1), AffineExpr.constant(-1))
              : AffineExpr.constant(value);
      return AffineMapAttr.of(AffineMap.of(0, 0, bound));
    }
    AffineMapAttr map = parser.attribute(AffineMapAttr.class);
    if (map.map().results().size() > 1 && !hasKeyword) {
      throw parser.error(start, "a bound with several results needs '" + keyword + "' before it");
    }
    operands.set(parseInputs(parser, map.map().dimCount(), map.map().symbolCount()));
    return map;
  }

  private static void printBound(
      OpPrinter printer, String keyword, AffineMapAttr map, List<Value> operands) {
    List<AffineExpr> results = map.map().results();
    if (results.size() != 1) {
      printApply(printer.print(keyword).print(' '), map, operands);
    } else if (map.map().equals(ONE_SYMBOL)) {
      printer.print(operands.get(0));
    } else if (operands.isEmpty() && results.get(0) instanceof AffineExpr.Constant constant) {
      printer.print(constant.value());
    } else {
      printApply(printer, map, operands);
    }
  }
}
