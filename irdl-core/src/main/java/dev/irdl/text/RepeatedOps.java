package dev.irdl.text;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.ShapeCache;
import dev.irdl.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spares the parser the ops that it has met before. If a line differs from an earlier one only in
 * the names of its operands, its op is a copy of that one with other operands. Most lines of a
 * large file are of this kind.
 *
 * <p>A syntax may look at the token after its op to see that it has ended, so that token is
 * compared too. The scan knows nothing of strings and comments. That is harmless, as a line is
 * remembered only if the parser then found the same operands and the same end.
 */
final class RepeatedOps {
  private static final int LONGEST = 400;
  private static final int MOST_OPERANDS = 12;
  private static final int MOST_MODELS = 1 << 15;

  /** Once the table has overflowed, most lines are rare, and a frequent one soon gets its turn. */
  private static final int OFFERS_PER_MODEL_IF_VARIED = 17;

  private static final int NOT_SCANNED = -1;
  private static final byte[] LOCATION = {' ', 'l', 'o', 'c', '('};
  private static final boolean[] IS_NOTABLE = new boolean[256];

  static {
    IS_NOTABLE['%'] = true;
    IS_NOTABLE['('] = true;
    IS_NOTABLE['\n'] = true;
  }

  /** An op that was parsed in full, and the text that stood for it. */
  private static final class Model {
    final byte[] text;
    final int hash;
    final String defaultDialect;

    /** A copy with no operands, since the syntax of an op around the original may change that. */
    final Operation op;

    final Type[] operandTypes;

    /** For each operand, which of the line's names it is, and the number after that name's '#'. */
    final int[] names;

    final int[] numbers;
    final Value[] operands;
    @Nullable Model next;

    Model(byte[] text, int hash, String defaultDialect, Operation op) {
      this.text = text;
      this.hash = hash;
      this.defaultDialect = defaultDialect;
      this.op = OperationState.repeat(op);
      this.operandTypes = new Type[op.getOperandCount()];
      this.names = new int[operandTypes.length];
      this.numbers = new int[names.length];
      this.operands = new Value[names.length];
    }
  }

  private final TokenReader in;
  private final ValueScopes values;
  private final @Nullable Model[] buckets;
  private int size;
  private int offers;
  private int offersPerModel = 1;

  // The line that was scanned last: its text without the names, where those are, and its ends.
  private final byte[] text = new byte[2 * LONGEST];
  private final int[] nameStarts = new int[MOST_OPERANDS];
  private final int[] nameEnds = new int[MOST_OPERANDS];
  private final ValueScopes.Ref name = new ValueScopes.Ref();
  private int length;
  private int hash;
  private int nameCount;
  private int opStart = NOT_SCANNED;
  private int nextToken;

  RepeatedOps(TokenReader in, ValueScopes values) {
    this.in = in;
    this.values = values;
    int lines = (in.limit - in.source.start()) / 32 + 1;
    this.buckets = new Model[Integer.highestOneBit(Math.min(lines, MOST_MODELS))];
  }

  /** Reads the op whose name is next, if it repeats an earlier one. */
  @Nullable Operation take(String defaultDialect) {
    int end = scanLine();
    opStart = end > 0 && scanNextToken(end) ? in.start : NOT_SCANNED;
    Model model = opStart == NOT_SCANNED ? null : find(defaultDialect);
    if (model == null) {
      return null;
    }
    for (int i = 0; i < model.operands.length; i++) {
      name.start = nameStarts[model.names[i]];
      name.end = nameEnds[model.names[i]];
      name.number = model.numbers[i];
      model.operands[i] = values.resolve(name, model.operandTypes[i]);
    }
    in.lines.skip(opStart, end - 1);
    in.moveTo(nextToken);
    return OperationState.repeat(model.op, model.operands);
  }

  /** Returns where the line ends or its location starts, or -1 if it is too long. */
  private int scanLine() {
    byte[] bytes = in.bytes;
    int last = in.start + Math.min(LONGEST, in.limit - in.start);
    int kept = 0;
    int sum = 0;
    nameCount = 0;
    for (int at = in.start; at < last; ) {
      byte c = bytes[at++];
      text[kept++] = c;
      sum = 31 * sum + c;
      if (!IS_NOTABLE[c & 0xFF]) {
        continue;
      }
      if (c == '%') {
        at = scanName(at);
      } else if (c == '\n' || (kept > LOCATION.length && opensLocation(at - 1))) {
        length = kept;
        hash = sum;
        return c == '\n' ? at : at - LOCATION.length;
      }
    }
    return -1;
  }

  private boolean opensLocation(int bracket) {
    int from = bracket + 1 - LOCATION.length;
    return in.bytes[bracket - 1] == 'c'
        && Arrays.equals(in.bytes, from, bracket + 1, LOCATION, 0, LOCATION.length);
  }

  /** Notes a name and returns its end, or else the end of the input to stop the scan. */
  private int scanName(int from) {
    int end = in.endOfName(from);
    if (end == from || nameCount == MOST_OPERANDS) {
      return in.limit;
    }
    nameStarts[nameCount] = from - 1;
    nameEnds[nameCount++] = end;
    return end;
  }

  /** Adds the token after the op to the text, if it is one that can follow an op. */
  private boolean scanNextToken(int from) {
    nextToken = in.skipBlanks(from);
    int first = in.byteAt(nextToken);
    int end = nextToken + 1;
    if (first == '%') {
      if (in.byteAt(in.skipBlanks(in.endOfName(end))) != '=') {
        return false;
      }
    } else if (first == '"' || Ascii.isWordStart(first)) {
      end = in.endOfWord(end);
    } else if (first != '}' && first != '^') {
      return false;
    }
    if (end - nextToken > LONGEST || (first == '"' && in.byteAt(end) != '"')) {
      return false;
    }
    for (int at = nextToken; at < end; at++) {
      text[length++] = in.bytes[at];
      hash = 31 * hash + in.bytes[at];
    }
    return true;
  }

  private int bucket() {
    return (hash ^ (hash >>> 16)) & (buckets.length - 1);
  }

  private @Nullable Model find(String defaultDialect) {
    for (Model model = buckets[bucket()]; model != null; model = model.next) {
      if (model.hash == hash
          && Arrays.equals(model.text, 0, model.text.length, text, 0, length)
          && model.defaultDialect.equals(defaultDialect)) {
        return model;
      }
    }
    return null;
  }

  /**
   * Notes an op that has just been parsed in full.
   *
   * @param start where its name is
   * @param firstRef the first of the references that parsing it took
   */
  void remember(Operation op, int start, int firstRef, String defaultDialect) {
    if (start != opStart
        || in.start != nextToken
        || !ShapeCache.accepts(op)
        || op.getOperandCount() != nameCount
        || values.refsInUse() - firstRef != nameCount
        || ++offers < offersPerModel) {
      return;
    }
    offers = 0;
    Model model = new Model(Arrays.copyOf(text, length), hash, defaultDialect, op);
    for (int i = 0; i < nameCount; i++) {
      ValueScopes.Ref ref = values.ref(firstRef + i);
      int operand = OperandPlace.of(values.find(ref), op);
      if (operand < 0 || ref.start != nameStarts[i]) {
        return;
      }
      model.operandTypes[operand] = op.getOperand(operand).getType();
      model.names[operand] = i;
      model.numbers[operand] = ref.number;
    }
    if (++size > buckets.length) {
      Arrays.fill(buckets, null);
      size = 1;
      offersPerModel = OFFERS_PER_MODEL_IF_VARIED;
    }
    model.next = buckets[bucket()];
    buckets[bucket()] = model;
  }
}
