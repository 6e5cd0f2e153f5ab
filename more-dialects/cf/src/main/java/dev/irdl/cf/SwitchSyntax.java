package dev.irdl.cf;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.syntax.Slot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The list of destinations in a {@code cf.switch}. */
final class SwitchSyntax {
  private SwitchSyntax() {}

  private record Target(Block block, List<OperandRef> arguments, List<Type> types) {
    static Target parse(OpParser parser) {
      parser.expect(":");
      Block block = parser.successor();
      if (!parser.accept("(")) {
        return new Target(block, List.of(), List.of());
      }
      int position = parser.position();
      List<OperandRef> arguments = parser.list(parser::operand);
      parser.expect(":");
      List<Type> types = parser.types();
      parser.expect(")");
      if (types.size() != arguments.size()) {
        throw parser.error(
            position,
            "found " + arguments.size() + " arguments, but " + types.size() + " types for them");
      }
      return new Target(block, arguments, types);
    }
  }

  @Parse("Cases")
  static void parse(
      OpParser parser,
      Type selectorType,
      Slot<Block> defaultDestination,
      Slot<List<OperandRef>> defaultArguments,
      Slot<List<Type>> defaultTypes,
      Slot<DenseElementsAttr> values,
      Slot<List<Block>> destinations,
      Slot<List<List<OperandRef>>> arguments,
      Slot<List<List<Type>>> types) {
    if (!(selectorType instanceof IntegerType integerType)) {
      throw new InvalidIrException("the selector must be an integer, but is " + selectorType);
    }
    parser.expect("default");
    Target fallback = Target.parse(parser);
    defaultDestination.set(fallback.block());
    defaultArguments.set(fallback.arguments());
    defaultTypes.set(fallback.types());

    List<IntegerAttr> numbers = new ArrayList<>();
    List<Block> blocks = new ArrayList<>();
    List<List<OperandRef>> caseArguments = new ArrayList<>();
    List<List<Type>> caseTypes = new ArrayList<>();
    while (parser.accept(",")) {
      numbers.add(parseNumber(parser, integerType));
      Target target = Target.parse(parser);
      blocks.add(target.block());
      caseArguments.add(target.arguments());
      caseTypes.add(target.types());
    }
    SwitchOp.pack(numbers).ifPresent(values::set);
    destinations.set(blocks);
    arguments.set(caseArguments);
    types.set(caseTypes);
  }

  private static IntegerAttr parseNumber(OpParser parser, IntegerType type) {
    if (parser.at("true") || parser.at("false")) {
      return IntegerAttr.wrapping(parser.keyword().equals("true") ? 1 : 0, type);
    }
    if (type.width() <= Long.SIZE) {
      return IntegerAttr.wrapping(parser.integer(), type); // MLIR too keeps only the low bits.
    }
    int position = parser.position();
    BigInteger number = parser.bigInteger();
    if (number.bitLength() > type.width() - (number.signum() < 0 ? 1 : 0)) {
      throw parser.error(position, "this case does not fit in " + type);
    }
    return IntegerAttr.wrapping(number, type);
  }

  @Print("Cases")
  @SuppressWarnings("UnusedVariable") // The values know their types.
  static void print(
      OpPrinter printer,
      Type selectorType,
      Block defaultDestination,
      List<Value> defaultArguments,
      List<Type> defaultTypes,
      Optional<DenseElementsAttr> values,
      List<Block> destinations,
      List<List<Value>> arguments,
      List<List<Type>> types) {
    printTarget(printer.print("  default"), defaultDestination, defaultArguments);
    if (values.isEmpty()) {
      return;
    }
    for (int i = 0; i < destinations.size(); i++) {
      IntegerAttr number = (IntegerAttr) values.get().get(i);
      // MLIR writes all cases unsigned, but cannot read back one that is 2^63 or more.
      BigInteger shown = number.width() < Long.SIZE ? number.unsignedValue() : number.signedValue();
      printer.print(',').newline().print("  ").print(shown.toString());
      printTarget(printer, destinations.get(i), arguments.get(i));
    }
    printer.newline();
  }

  private static void printTarget(OpPrinter printer, Block block, List<Value> arguments) {
    printer.print(": ").print(block);
    if (!arguments.isEmpty()) {
      printer.print('(').values(arguments).print(" : ").typesOf(arguments).print(')');
    }
  }
}
