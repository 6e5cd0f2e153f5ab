package dev.irdl.internal.text.read;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.internal.ir.OpShape;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes an op of a known shape from the names on a line.
 *
 * @param operands where each operand is named
 * @param successors for each block on the line, which successor it is
 * @param symbolHolder the property that takes the line's only symbol, if any does
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never changed or compared.
record OpMaker(OpShape shape, Operand[] operands, int[] successors, @Nullable String symbolHolder) {
  private static final Block[] NO_BLOCKS = {};

  /** Which of the line's values an operand is, and the number after its '#'. */
  record Operand(int name, int number, Type type) {}

  static SymbolRefAttr symbolOn(ScannedLine line, OpReader ops) {
    NameToken name = line.symbols.names[0];
    return SymbolRefAttr.of(List.of(StringAttr.of(ops.lexer.bytes(), name.start + 1, name.end)));
  }

  Operation make(ScannedLine line, OpReader ops) {
    Value[] values = new Value[operands.length];
    for (int i = 0; i < values.length; i++) {
      NameToken written = line.values.names[operands[i].name()];
      written.number = operands[i].number();
      values[i] = ops.values.resolve(written, operands[i].type());
    }
    Block[] targets = successors.length == 0 ? NO_BLOCKS : new Block[successors.length];
    for (int i = 0; i < targets.length; i++) {
      targets[successors[i]] = ops.blocks.resolve(line.blocks.names[i]);
    }
    Operation op = shape.create(values, targets);
    if (symbolHolder != null) {
      op.setAttribute(symbolHolder, symbolOn(line, ops));
    }
    return op;
  }
}
