package dev.irdl.internal.text.read;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes an op like an earlier one from the names on a line.
 *
 * @param model has the definition, the constants, the result types and the verifier's mark
 * @param operands where each operand is named
 * @param successors for each block on the line, which successor it is
 * @param symbolHolder the property that takes the line's only symbol, as a name or a reference, if
 *     any does
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never changed or compared.
record OpMaker(
    Operation model, Operand[] operands, int[] successors, @Nullable Member symbolHolder) {
  private static final IrAccess ACCESS = IrAccess.get();

  /** Which of the line's values an operand is, and the number after its '#'. */
  record Operand(int name, int number, Type type) {}

  static StringAttr symbolOn(ScannedLine line, OpReader ops) {
    NameToken name = line.symbols.names[0];
    return StringAttr.of(ops.lexer.bytes(), name.start + 1, name.end);
  }

  Operation make(ScannedLine line, OpReader ops) {
    Operation op = ACCESS.copy(model);
    for (Operand operand : operands) {
      NameToken written = line.values.names[operand.name()];
      written.number = operand.number();
      ACCESS.addOperand(op, ops.values.resolve(written, operand.type()));
    }
    if (successors.length > 0) {
      Block[] targets = new Block[successors.length];
      for (int i = 0; i < targets.length; i++) {
        targets[successors[i]] = ops.blocks.resolve(line.blocks.names[i]);
      }
      ACCESS.setSuccessors(op, targets);
    }
    ACCESS.markLike(op, model);
    if (symbolHolder != null) {
      StringAttr name = symbolOn(line, ops);
      boolean defines = model.getStored(symbolHolder) instanceof StringAttr;
      op.setAttribute(symbolHolder.name(), defines ? name : SymbolRefAttr.of(List.of(name)));
    }
    return op;
  }
}
