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
import dev.irdl.builtin.syntax.BranchTarget;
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
    parser.expect(":");
    BranchTarget fallback = BranchTarget.parse(parser);
    defaultDestination.set(fallback.block());
    defaultArguments.set(fallback.arguments());
    defaultTypes.set(fallback.types());

    List<IntegerAttr> numbers = new ArrayList<>();
    List<BranchTarget> targets = new ArrayList<>();
    while (parser.accept(",")) {
      numbers.add(parseNumber(parser, integerType));
      parser.expect(":");
      targets.add(BranchTarget.parse(parser));
    }
    BranchTarget.pack(numbers).ifPresent(values::set);
    BranchTarget.fill(targets, destinations, arguments, types);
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
    BranchTarget.print(printer.print("  default: "), defaultDestination, defaultArguments);
    if (values.isEmpty()) {
      return;
    }
    for (int i = 0; i < destinations.size(); i++) {
      IntegerAttr number = (IntegerAttr) values.get().get(i);
      // MLIR writes all cases unsigned, but cannot read back one that is 2^63 or more.
      BigInteger shown = number.width() < Long.SIZE ? number.unsignedValue() : number.signedValue();
      printer.print(',').newline().print("  ").print(shown.toString());
      BranchTarget.print(printer.print(": "), destinations.get(i), arguments.get(i));
    }
    printer.newline();
  }
}
