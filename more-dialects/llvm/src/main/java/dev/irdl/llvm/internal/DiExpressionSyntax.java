package dev.irdl.llvm.internal;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.debug.DiOperationAttr;
import dev.irdl.llvm.debug.DwarfEncodingStorage;
import dev.irdl.llvm.debug.DwarfOpcode;
import dev.irdl.llvm.debug.DwarfOpcodeStorage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The steps of an expression: {@code DW_OP_deref, DW_OP_LLVM_convert(32, DW_ATE_signed)}. */
public final class DiExpressionSyntax {
  private DiExpressionSyntax() {}

  @Parse("Operations")
  public static void parse(AttrParser parser, Slot<List<DiOperationAttr>> operations) {
    operations.set(parser.at("]") ? List.of() : parser.list(() -> parseOperation(parser)));
  }

  private static DiOperationAttr parseOperation(AttrParser parser) {
    DwarfOpcode opcode = Keywords.parse(parser, DwarfOpcodeStorage.CASES);
    List<Long> arguments = new ArrayList<>();
    if (parser.accept("(")) {
      do {
        boolean isNamed =
            isEncoding(opcode, arguments.size()) && parser.peek() == TokenKind.KEYWORD;
        arguments.add(
            isNamed
                ? ((IntegerAttr) DwarfEncodingStorage.CASES.parse(parser)).longValue()
                : parseBits(parser));
      } while (parser.accept(","));
      parser.expect(")");
    }
    return Llvm.diOperationAttr(opcode, arguments);
  }

  private static long parseBits(AttrParser parser) {
    int start = parser.position();
    BigInteger number = parser.bigInteger();
    if (number.bitLength() > Long.SIZE) {
      throw parser.error(start, "this number does not fit in 64 bits");
    }
    return number.longValue();
  }

  private static boolean isEncoding(DwarfOpcode opcode, int argument) {
    return opcode == DwarfOpcode.DW_OP_LLVM_convert && argument > 0;
  }

  @Print("Operations")
  public static void print(AttrPrinter printer, List<DiOperationAttr> operations) {
    printer.list(operations, operation -> printOperation(printer, operation));
  }

  private static void printOperation(AttrPrinter printer, DiOperationAttr operation) {
    printer.print(operation.opcode().name());
    List<Long> arguments = operation.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      printer.print(i == 0 ? "(" : ", ");
      Attribute number = IntegerAttr.of(arguments.get(i), Types.I64);
      if (isEncoding(operation.opcode(), i)
          && DwarfEncodingStorage.CASES.constraint().matches(number)) {
        DwarfEncodingStorage.CASES.print(number, printer);
      } else {
        printer.print(Long.toUnsignedString(arguments.get(i)));
      }
    }
    printer.print(arguments.isEmpty() ? "" : ")");
  }
}
