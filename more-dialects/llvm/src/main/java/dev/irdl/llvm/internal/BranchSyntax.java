package dev.irdl.llvm.internal;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lists of destinations of {@code llvm.switch} and {@code llvm.indirectbr}. */
@SuppressWarnings("UnusedVariable") // Printers are given the types of values, which know their own.
public final class BranchSyntax {
  private BranchSyntax() {}

  @Parse("Cases")
  public static void parseCases(
      OpParser parser,
      Type selector,
      Slot<DenseElementsAttr> values,
      Slot<List<Block>> blocks,
      Slot<List<List<OperandRef>>> arguments,
      Slot<List<List<Type>>> types) {
    if (!(selector instanceof IntegerType)) {
      throw new InvalidIrException("cannot switch on " + selector + ", which is no integer");
    }
    List<IntegerAttr> numbers = new ArrayList<>();
    List<BranchTarget> targets =
        parser.list(
            "[",
            "]",
            () -> {
              numbers.add(IntegerAttr.wrapping(parser.bigInteger(), selector));
              parser.expect(":");
              return BranchTarget.parse(parser);
            });
    BranchTarget.pack(numbers).ifPresent(values::set);
    BranchTarget.fill(targets, blocks, arguments, types);
  }

  @Print("Cases")
  public static void printCases(
      OpPrinter printer,
      Type selector,
      Optional<DenseElementsAttr> values,
      List<Block> blocks,
      List<List<Value>> arguments,
      List<List<Type>> types) {
    printer.print('[');
    for (int i = 0; i < blocks.size(); i++) {
      printer
          .print(i == 0 ? "" : ",")
          .newline()
          .print("  " + ((IntegerAttr) values.orElseThrow().get(i)).signedValue() + ": ");
      BranchTarget.print(printer, blocks.get(i), arguments.get(i));
    }
    printer.newline().print(']');
  }

  @Parse("Destinations")
  public static void parseDestinations(
      OpParser parser,
      Slot<List<Block>> blocks,
      Slot<List<List<OperandRef>>> arguments,
      Slot<List<List<Type>>> types) {
    BranchTarget.fill(
        parser.list("[", "]", () -> BranchTarget.parse(parser)), blocks, arguments, types);
  }

  @Print("Destinations")
  public static void printDestinations(
      OpPrinter printer, List<Block> blocks, List<List<Value>> arguments, List<List<Type>> types) {
    printer.print('[');
    for (int i = 0; i < blocks.size(); i++) {
      BranchTarget.print(
          printer.print(i == 0 ? "" : ",").newline(), blocks.get(i), arguments.get(i));
    }
    (blocks.isEmpty() ? printer : printer.newline()).print(']');
  }
}
