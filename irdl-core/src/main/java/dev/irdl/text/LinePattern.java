package dev.irdl.text;

import dev.irdl.assembly.OpSyntax;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpShape;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the names on a {@link OpLine line} make an op, as learnt from one that was parsed in full.
 */
final class LinePattern {
  private final OpShape shape;

  /** For each name before the '=', how many results it stands for. */
  private final int[] groupSizes;

  // For each operand: which of the line's values it is, the number after its '#', and its type.
  private final int[] names;
  private final int[] numbers;
  private final Type[] types;

  /** For each block on the line, which successor it is. */
  private final int[] successorPlaces;

  private final Value[] operands;
  private final Block[] successors;

  /** How far the op's name is from the end of the last result's name. */
  private int gap;

  /** The property that takes the line's symbol, or null if the symbols are part of the text. */
  private @Nullable String symbolHolder;

  private LinePattern(Operation op, int resultNames) {
    shape = OpShape.of(op);
    groupSizes = new int[resultNames];
    names = new int[op.getOperandCount()];
    numbers = new int[names.length];
    types = new Type[names.length];
    operands = new Value[names.length];
    successorPlaces = new int[op.getSuccessorCount()];
    successors = new Block[successorPlaces.length];
  }

  /** Returns the pattern of a line, or null if the part of any name in it is in doubt. */
  static @Nullable LinePattern learn(ParsedLine parsed, OpLine line, OpReader in) {
    Operation op = parsed.op();
    if (in.values.refsInUse() - parsed.firstRef() != line.values.count
        || op.getOperandCount() > line.values.count
        || op.getSuccessorCount() != line.blocks.count) {
      return null;
    }
    LinePattern pattern = new LinePattern(op, line.values.count - op.getOperandCount());
    if (!pattern.placeValues(parsed, line, in.values) || !pattern.placeBlocks(op, line, in)) {
      return null;
    }
    pattern.gap = parsed.namePosition() - pattern.endOfResults(line);
    boolean hasSoleSymbol =
        line.symbols.count == 1
            && parsed.symbolSources() == 1
            && in.lastSymbol == line.symbols.names[0].start;
    pattern.symbolHolder = hasSoleSymbol ? holderOf(symbolOn(line, in), parsed) : null;
    return pattern;
  }

  private boolean placeValues(ParsedLine parsed, OpLine line, ValueScopes values) {
    for (int i = 0; i < line.values.count; i++) {
      Name ref = values.ref(parsed.firstRef() + i);
      boolean isResult = ref.start < parsed.namePosition();
      if (ref.start != line.values.names[i].start || isResult != (i < groupSizes.length)) {
        return false;
      }
      if (isResult) {
        groupSizes[i] = ref.number;
        continue;
      }
      int operand = Places.ofOperand(values.find(ref), parsed.op());
      if (operand < 0 || types[operand] != null) {
        return false;
      }
      types[operand] = parsed.op().getOperand(operand).getType();
      names[operand] = i;
      numbers[operand] = ref.number;
    }
    return true;
  }

  private boolean placeBlocks(Operation op, OpLine line, OpReader in) {
    for (int i = 0; i < successorPlaces.length; i++) {
      Block block = in.blocks.find(line.blocks.names[i]);
      int place = Places.ofSuccessor(block, op);
      if (block == null || place < 0 || successors[place] != null) {
        return false;
      }
      successorPlaces[i] = place;
      successors[place] = block;
    }
    return true;
  }

  /**
   * Returns the only property that holds a symbol, if nothing but the text can have put it there.
   */
  private static @Nullable String holderOf(SymbolRefAttr symbol, ParsedLine parsed) {
    Operation op = parsed.op();
    OpSyntax syntax = parsed.syntax();
    Member holder = null;
    for (Member property : op.getDefinition().signature().members(MemberKind.PROPERTY)) {
      if (symbol.equals(op.getStored(property))) {
        if (holder != null || property.defaultValue() != null) {
          return null;
        }
        holder = property;
      }
    }
    return holder != null && (syntax == null || syntax.readsVerbatim(op.getDefinition(), holder))
        ? holder.name()
        : null;
  }

  private static SymbolRefAttr symbolOn(OpLine line, OpReader in) {
    Name name = line.symbols.names[0];
    return SymbolRefAttr.of(List.of(StringAttr.of(in.bytes, name.start + 1, name.end)));
  }

  boolean takesAnySymbol() {
    return symbolHolder != null;
  }

  /** Returns the op of a line that has this pattern, and leaves its results to be defined. */
  Operation create(OpLine line, OpReader in) {
    for (int i = 0; i < operands.length; i++) {
      Name name = line.values.names[names[i]];
      name.number = numbers[i];
      operands[i] = in.values.resolve(name, types[i]);
    }
    for (int i = 0; i < successors.length; i++) {
      successors[successorPlaces[i]] = in.blocks.resolve(line.blocks.names[i]);
    }
    Operation op = shape.create(operands, successors);
    if (symbolHolder != null) {
      op.setAttribute(symbolHolder, symbolOn(line, in));
    }
    int row = in.lines.skip(line.start, line.end);
    op.setLocation(in.fileName, row, in.lines.column() + endOfResults(line) + gap - line.start);
    return op;
  }

  void defineResults(Operation op, OpLine line, ValueScopes values) {
    for (int i = 0, result = 0; i < groupSizes.length; result += groupSizes[i++]) {
      values.define(line.values.names[i], op.getResult(result), groupSizes[i]);
    }
  }

  private int endOfResults(OpLine line) {
    return groupSizes.length == 0 ? line.start : line.values.names[groupSizes.length - 1].end;
  }
}
