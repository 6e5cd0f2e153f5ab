package dev.irdl.text;

import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import java.util.List;

/** Reads the generic form of an op, after its name. */
final class GenericOpReader {
  private GenericOpReader() {}

  static Operation read(OpDefinition definition, OpReader in) {
    in.expect('(');
    List<OperandRef> operands = in.operands();
    if (!in.accept(')')) {
      throw in.expected(operands.isEmpty() ? "an operand or ')'" : "',' or ')'");
    }
    OperationState state = OperationState.of(definition);
    if (in.at('[')) {
      in.advance();
      state.successors(in.list(in::successor));
      in.expect(']');
    }
    if (in.accept('<')) {
      state.properties(in.attribute());
      in.expect('>');
    }
    if (in.accept('(')) {
      state.regions(in.list(in::region));
      in.expect(')');
    }
    state.attributes(in.optionalAttributes());
    in.expect(':');
    int position = in.start;
    FunctionType type = in.type(FunctionType.class);
    if (type.inputs().size() != operands.size()) {
      throw in.error(
          position,
          "the op has "
              + operands.size()
              + " operands, but this type has "
              + type.inputs().size()
              + " inputs");
    }
    return state.operands(in.resolve(operands, type.inputs())).resultTypes(type.results()).create();
  }
}
