package dev.irdl.spi.format;

import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.Operation;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** The directive {@code functional-type}: two lists of types as one function type. */
final class FunctionalTypeStep extends Step {
  private final MemberRange inputs;
  private final MemberRange results;

  FunctionalTypeStep(MemberRange inputs, MemberRange results) {
    this.inputs = inputs;
    this.results = results;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    FunctionType type = parser.type(FunctionType.class);
    frame.types[frame.indexOf(inputs)] = type.inputs();
    frame.types[frame.indexOf(results)] = type.results();
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    printer.functionType(inputs.types((Operation) subject), results.types((Operation) subject));
  }

  @Override
  boolean isPresent(Object subject) {
    return inputs.isPresent((Operation) subject) || results.isPresent((Operation) subject);
  }
}
