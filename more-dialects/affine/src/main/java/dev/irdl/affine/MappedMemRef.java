package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Renumbering;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One element of a buffer, as the operands of a {@link DmaStartOp} or a {@link DmaWaitOp} name it.
 *
 * @param memref the buffer
 * @param indices gives an index for each dimension
 */
public record MappedMemRef(Value memref, AppliedMap indices) {
  /** Returns the element of a buffer at these indices. */
  public static MappedMemRef of(Value memref, Value... indices) {
    return new MappedMemRef(memref, AppliedMap.identity(List.of(indices)));
  }

  /** Returns the element whose buffer is an operand of an op, with the map's inputs after it. */
  static MappedMemRef at(Operation op, int operand, AffineMapAttr map) {
    int end = operand + size(map);
    if (end > op.getOperandCount()
        || end < 0
        || !(op.getOperand(operand).getType() instanceof MemRefType)) {
      throw Verification.INSTANCE.error(
          "needs a ranked memref as operand #%s, and then the inputs of %s", operand, map);
    }
    return new MappedMemRef(
        op.getOperand(operand),
        new AppliedMap(map.map(), op.getOperands().subList(operand + 1, end)));
  }

  /** Returns how many operands an element with this map takes. */
  static int size(AffineMapAttr map) {
    return 1 + map.map().dimCount() + map.map().symbolCount();
  }

  List<Value> operands() {
    return Stream.concat(Stream.of(memref), indices.operands().stream()).toList();
  }

  MappedMemRef asRead() {
    return new MappedMemRef(memref, Renumbering.asRead(indices));
  }

  /** Reads a buffer and its indices, and returns what completes them by reading its type. */
  static Supplier<MappedMemRef> parse(OpParser parser) {
    OperandRef memref = parser.operand();
    AppliedMap indices = MapText.parse(parser, AffineSyntax::parseIndices);
    return () -> new MappedMemRef(parser.resolve(memref, parser.type(MemRefType.class)), indices);
  }

  OpPrinter print(OpPrinter printer) {
    AffineSyntax.printIndices(printer.print(memref), indices.attribute(), indices.operands());
    return printer;
  }
}
