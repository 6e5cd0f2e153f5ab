package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the names on a {@link ScannedLine line} mean, as learnt from one that was parsed in full.
 */
final class LinePattern {
  private final OpMaker maker;

  /** For each name before the '=', how many results it stands for. */
  private final int[] groupSizes;

  /** How far the op's name is from the end of the last result's name. */
  private final int gap;

  /** Whether the line's symbol goes into the op, rather than being part of the text. */
  final boolean takesAnySymbol;

  private LinePattern(OpMaker maker, int[] groupSizes, int gap) {
    this.maker = maker;
    this.takesAnySymbol = maker.symbolHolder() != null;
    this.groupSizes = groupSizes;
    this.gap = gap;
  }

  /** Reads the op of a line that has this pattern, and leaves its results to be defined. */
  Operation read(ScannedLine line, OpReader ops) {
    Operation op = maker.make(line, ops);
    int row = ops.lexer.lines().skip(line.start, line.end);
    op.setLocation(
        ops.lexer.fileName(),
        row,
        ops.lexer.lines().column() + line.lengthOf(groupSizes.length) + gap);
    return op;
  }

  void defineResults(Operation op, ScannedLine line, ValueScopes values) {
    for (int i = 0, result = 0; i != groupSizes.length; result += groupSizes[i++]) {
      values.define(line.values.names[i], op.getResult(result), groupSizes[i]);
    }
  }

  /** Returns the pattern of a line, or null if the meaning of any name in it is in doubt. */
  static @Nullable LinePattern learn(ParsedLine parsed, ScannedLine line, OpReader ops) {
    int results = line.values.count - parsed.op().getOperandCount();
    if (!agreeOnValues(parsed, line, results, ops.values)) {
      return null;
    }
    OpMaker.Operand[] operands = placeOperands(parsed, results, ops.values);
    int[] successors = placeSuccessors(parsed.op(), line, ops.blocks);
    if (operands == null || successors == null) {
      return null;
    }
    int[] groupSizes = new int[results];
    for (int i = 0; i < results; i++) {
      groupSizes[i] = ops.values.ref(parsed.firstRef() + i).number;
    }
    boolean hasSoleSymbol =
        line.symbols.count == 1
            && parsed.symbolSources() == 1
            && ops.attributes.literals.lastSymbol == line.symbols.names[0].start;
    Operation model = IrAccess.get().copy(parsed.op());
    IrAccess.get().markLike(model, parsed.op());
    return new LinePattern(
        new OpMaker(
            model, operands, successors, hasSoleSymbol ? holderOf(parsed, line, ops) : null),
        groupSizes,
        parsed.namePosition() - line.start - line.lengthOf(results));
  }

  /**
   * Returns whether the parser met the same value names as the scan did, with the given number of
   * them before the op's name. It did not if, say, a string or a comment on the line holds a '%'.
   */
  private static boolean agreeOnValues(
      ParsedLine parsed, ScannedLine line, int results, ValueScopes values) {
    boolean agree = results >= 0 && values.refsInUse() - parsed.firstRef() == line.values.count;
    for (int i = 0; agree && i < line.values.count; i++) {
      int start = values.ref(parsed.firstRef() + i).start;
      agree =
          start == line.values.names[i].start && (start < parsed.namePosition()) == (i < results);
    }
    return agree;
  }

  private static OpMaker.Operand @Nullable [] placeOperands(
      ParsedLine parsed, int results, ValueScopes values) {
    Operation op = parsed.op();
    OpMaker.Operand[] operands = new OpMaker.Operand[op.getOperandCount()];
    for (int i = results; i < results + operands.length; i++) {
      NameToken name = values.ref(parsed.firstRef() + i);
      int place = OperandIndex.ofOperand(values.find(name), op);
      if (place < 0 || operands[place] != null) {
        return null;
      }
      operands[place] = new OpMaker.Operand(i, name.number, op.getOperand(place).getType());
    }
    return operands;
  }

  private static int @Nullable [] placeSuccessors(
      Operation op, ScannedLine line, BlockNames blocks) {
    int[] places = new int[line.blocks.count];
    boolean[] isPlaced = new boolean[op.getSuccessorCount()];
    for (int i = 0; i < places.length; i++) {
      places[i] = OperandIndex.ofSuccessor(blocks.find(line.blocks.names[i]), op);
      if (places[i] < 0 || isPlaced[places[i]]) {
        return null;
      }
      isPlaced[places[i]] = true;
    }
    return places.length == isPlaced.length ? places : null;
  }

  /** Returns the only property that holds the line's symbol, if only that can have put it there. */
  private static @Nullable Member holderOf(ParsedLine parsed, ScannedLine line, OpReader ops) {
    Operation op = parsed.op();
    StringAttr name = OpMaker.symbolOn(line, ops);
    Member holder = null;
    for (Member property : op.getDefinition().signature().members(MemberKind.PROPERTY)) {
      Attribute stored = op.getStored(property);
      if (name.equals(stored)
          || (stored instanceof SymbolRefAttr used && used.path().equals(List.of(name)))) {
        if (holder != null
            || property.defaultValue() != null
            || (stored instanceof StringAttr && line.hasString())) {
          return null;
        }
        holder = property;
      }
    }
    OpSyntax syntax = parsed.syntax();
    return holder != null
            && (syntax == null
                || (syntax instanceof OpFormat format
                    && format.readsVerbatim(op.getDefinition(), holder)))
        ? holder
        : null;
  }
}
