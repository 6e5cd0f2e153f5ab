package dev.irdl.text;

import dev.irdl.ir.Operation;
import dev.irdl.ir.ShapeCache;
import dev.irdl.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The text after an op's name, with a gap for each operand. It serves for every op of the same
 * {@link ShapeCache shape}, which spares the printer nearly all its work on a large file.
 */
final class OpTemplate {
  private static final int LONGEST = 400;
  private static final int MOST_GAPS = 12;

  /** The style whose name goes before the text, or null for the generic form. */
  final @Nullable OpStyle style;

  private final byte[] text;

  /** For each gap, where it starts and ends in the text and which operand fills it. */
  private final int[] gaps;

  private OpTemplate(@Nullable OpStyle style, byte[] text, int[] gaps) {
    this.style = style;
    this.text = text;
    this.gaps = gaps;
  }

  void write(Operation op, ValueNames names, Output out) {
    int done = 0;
    for (int i = 0; i < gaps.length; i += 3) {
      out.write(text, done, gaps[i]);
      names.write(op.getOperand(gaps[i + 2]), op, out);
      done = gaps[i + 1];
    }
    out.write(text, done, text.length);
  }

  /** Makes a template by watching an op being written. */
  static final class Recorder {
    private final int[] gaps = new int[3 * MOST_GAPS];
    private @Nullable Operation op;
    private long start;
    private int used;

    void start(Operation subject, Output out) {
      op = ShapeCache.accepts(subject) && subject.getOperandCount() <= MOST_GAPS ? subject : null;
      start = out.position();
      used = 0;
    }

    /** Notes that the text since a position is the name of a value. */
    void wrote(Value value, long from, Output out) {
      int operand = op == null || used == gaps.length ? -1 : OperandPlace.of(value, op);
      if (operand < 0) {
        abandon();
        return;
      }
      gaps[used++] = (int) (from - start);
      gaps[used++] = (int) (out.position() - start);
      gaps[used++] = operand;
    }

    /** Notes that the text depends on more than the op's shape. */
    void abandon() {
      op = null;
    }

    @Nullable OpTemplate finish(@Nullable OpStyle style, Output out) {
      byte[] text = op == null || out.position() - start > LONGEST ? null : out.since(start);
      op = null;
      return text == null ? null : new OpTemplate(style, text, Arrays.copyOf(gaps, used));
    }
  }
}
