package dev.irdl.internal.text.write;

import dev.irdl.internal.ir.OpShape;
import dev.irdl.internal.text.OperandIndex;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The text after an op's name, with a gap for each operand and successor. It serves for every op of
 * the same {@link OpShape shape}, which spares the printer nearly all its work on a large file.
 */
final class OpTemplate {
  private static final int LONGEST = 400;
  private static final int MOST_GAPS = 12;

  /** The style whose name goes before the text, or null for the generic form. */
  private final @Nullable OpStyle style;

  /** The text before each gap, and then that after the last. */
  private final byte[][] pieces;

  /** What fills each gap: the index of an operand, or the complement of that of a successor. */
  private final int[] fillings;

  private OpTemplate(@Nullable OpStyle style, byte[][] pieces, int[] fillings) {
    this.style = style;
    this.pieces = pieces;
    this.fillings = fillings;
  }

  void write(Operation op, String defaultDialect, ValueNames names, Output out) {
    if (style != null) {
      out.write(style.nameIn(defaultDialect));
    }
    for (int i = 0; i < fillings.length; i++) {
      out.write(pieces[i]);
      if (fillings[i] >= 0) {
        names.writeOperand(op.getOperand(fillings[i]), out);
      } else {
        names.write(op.getSuccessor(~fillings[i]), out);
      }
    }
    out.write(pieces[fillings.length]);
  }

  /** Makes a template by watching an op being written. */
  static final class Recorder {
    // For each gap, where it starts and ends in the text and what fills it.
    private final int[] starts = new int[MOST_GAPS];
    private final int[] ends = new int[MOST_GAPS];
    private final int[] fillings = new int[MOST_GAPS];
    private @Nullable Operation op;
    private long start;
    private int gaps;

    void start(Operation subject, Output out) {
      op = OpShape.existsFor(subject) && subject.getOperandCount() <= MOST_GAPS ? subject : null;
      start = out.position();
      gaps = 0;
    }

    /** Notes that the text since a position is the name of a value. */
    void wrote(Value value, long from, Output out) {
      if (op != null) {
        int operand = OperandIndex.ofOperand(value, op);
        addGap(operand >= 0, operand, from, out);
      }
    }

    /** Notes that the text since a position is the name of a block. */
    void wrote(Block block, long from, Output out) {
      if (op != null) {
        int successor = OperandIndex.ofSuccessor(block, op);
        addGap(successor >= 0, ~successor, from, out);
      }
    }

    private void addGap(boolean isKnown, int filling, long from, Output out) {
      if (!isKnown || gaps == MOST_GAPS) {
        abandon();
        return;
      }
      starts[gaps] = (int) (from - start);
      ends[gaps] = (int) (out.position() - start);
      fillings[gaps++] = filling;
    }

    /** Notes that the text depends on more than the op's shape. */
    void abandon() {
      op = null;
    }

    @Nullable OpTemplate finish(@Nullable OpStyle style, Output out) {
      byte[] text = op == null || out.position() - start > LONGEST ? null : out.since(start);
      op = null;
      if (text == null) {
        return null;
      }
      byte[][] pieces = new byte[gaps + 1][];
      for (int i = 0; i <= gaps; i++) {
        pieces[i] =
            Arrays.copyOfRange(text, i == 0 ? 0 : ends[i - 1], i < gaps ? starts[i] : text.length);
      }
      return new OpTemplate(style, pieces, Arrays.copyOf(fillings, gaps));
    }
  }
}
