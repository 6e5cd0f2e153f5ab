package dev.irdl.builtin.affine;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Value;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes affine expressions over values of type {@code index}, such as {@code %i + 1} and
 * {@code symbol(%n)}. An op stores them as a map and its operands: one for each dimension, and then
 * one for each symbol. {@link dev.irdl.builtin.syntax.AffineSyntax} has the common uses as
 * directives.
 *
 * <p>An instance gathers the operands of the expressions that it reads. As in MLIR, a value that
 * occurs twice is one operand, and its first use decides whether it is a dimension or a symbol.
 */
public final class AffineOperands {
  private final OpParser parser;
  private final Map<Value, AffineExpr> inputs = new HashMap<>();
  private final List<OperandRef> dims = new ArrayList<>();
  private final List<OperandRef> symbols = new ArrayList<>();

  /** Starts with no operands. It may be used only while the current op is being parsed. */
  public AffineOperands(OpParser parser) {
    this.parser = parser;
  }

  /** Reads one expression. */
  public AffineExpr parseExpression() {
    return new AffineReader(parser, this::tryReadInput).expression();
  }

  /** Returns the map from the operands so far to some of the expressions that were read. */
  public AffineMap toMap(List<AffineExpr> results) {
    return new AffineMap(dims.size(), symbols.size(), results);
  }

  /** Returns the operands so far: the dimensions, and then the symbols. */
  public List<OperandRef> operands() {
    return Stream.concat(dims.stream(), symbols.stream()).toList();
  }

  /** Writes one result of a map, with an operand in place of each dimension and symbol. */
  public static void printExpression(
      OpPrinter printer, AffineMap map, int result, List<? extends Value> operands) {
    AffineWriter writer =
        new AffineWriter(
            (input, pending) -> {
              printer.print(pending.toString());
              pending.setLength(0);
              if (input instanceof AffineExpr.Sym symbol) {
                printer.print("symbol(").print(operands.get(map.dimCount() + symbol.position()));
                printer.print(')');
              } else {
                printer.print(operands.get(((AffineExpr.Dim) input).position()));
              }
            });
    printer.print(writer.expression(map.results().get(result)).toString());
  }

  private @Nullable AffineExpr tryReadInput() {
    if (parser.accept("symbol")) {
      parser.expect("(");
      AffineExpr symbol = readValue(symbols, AffineExpr.symbol(symbols.size()));
      parser.expect(")");
      return symbol;
    }
    return parser.peek() == TokenKind.VALUE ? readValue(dims, AffineExpr.dim(dims.size())) : null;
  }

  private AffineExpr readValue(List<OperandRef> operands, AffineExpr ifNew) {
    OperandRef operand = parser.operand();
    AffineExpr known = inputs.putIfAbsent(parser.resolve(operand, Types.INDEX), ifNew);
    if (known != null) {
      return known;
    }
    operands.add(operand);
    return ifNew;
  }
}
