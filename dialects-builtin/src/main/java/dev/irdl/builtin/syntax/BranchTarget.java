package dev.irdl.builtin.syntax;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One destination in the hand-written syntax of a branch: {@code ^bb1(%a, %b : i32, f32)}.
 *
 * @param block the successor
 * @param arguments what is passed to it
 * @param types the type of each argument
 */
public record BranchTarget(Block block, List<OperandRef> arguments, List<Type> types) {
  /** Reads a block, and its arguments if they follow. */
  public static BranchTarget parse(OpParser parser) {
    Block block = parser.successor();
    if (!parser.accept("(")) {
      return new BranchTarget(block, List.of(), List.of());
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
    return new BranchTarget(block, arguments, types);
  }

  /** Gives a custom directive's slots the destinations that it has read. */
  public static void fill(
      List<BranchTarget> targets,
      Slot<List<Block>> blocks,
      Slot<List<List<OperandRef>>> arguments,
      Slot<List<List<Type>>> types) {
    List<Block> eachBlock = new ArrayList<>();
    List<List<OperandRef>> eachArguments = new ArrayList<>();
    List<List<Type>> eachTypes = new ArrayList<>();
    for (BranchTarget target : targets) {
      eachBlock.add(target.block);
      eachArguments.add(target.arguments);
      eachTypes.add(target.types);
    }
    blocks.set(eachBlock);
    arguments.set(eachArguments);
    types.set(eachTypes);
  }

  /** Writes a block, and its arguments if it has any. */
  public static void print(OpPrinter printer, Block block, List<Value> arguments) {
    printer.print(block);
    if (!arguments.isEmpty()) {
      printer.print('(').values(arguments).print(" : ").typesOf(arguments).print(')');
    }
  }

  /** Returns the numbers of a switch's cases as it stores them: a vector, or nothing for none. */
  public static Optional<DenseElementsAttr> pack(List<IntegerAttr> numbers) {
    return numbers.isEmpty()
        ? Optional.empty()
        : Optional.of(
            DenseElementsAttr.of(VectorType.of(numbers.get(0).type(), numbers.size()), numbers));
  }
}
