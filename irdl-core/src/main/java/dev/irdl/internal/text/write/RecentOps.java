package dev.irdl.internal.text.write;

import dev.irdl.attribute.Attribute;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The text of ops without regions that have been written lately, with a hole for the name of each
 * operand and successor. Most ops of a large file differ from an earlier one only in those names.
 * Each kind of op has one slot, from which it pushes any other.
 */
final class RecentOps {
  private static final int LONGEST = 1000;
  private static final int MOST_NAMES = 32;
  private static final int MOST_SLOTS = 1 << 13;

  /**
   * What an op and all like it are written as.
   *
   * @param holes for each name: where it starts and ends in the text, and its {@linkplain #placeOf
   *     place}
   */
  @SuppressWarnings("ArrayRecordComponent") // The arrays are never changed or compared.
  private record Template(Operation model, String defaultDialect, byte[] text, int[] holes) {}

  private final ValueNames names;
  private final Output out;

  // They start small, since toString makes a writer for one op.
  private int[] hashes = new int[8];
  private @Nullable Template[] templates = new Template[8];
  private int misses;

  // The op whose text is being noted, and what has been seen of it.
  private @Nullable Operation model;
  private String modelDialect = "";
  private int slot;
  private long start;
  private final int[] holes = new int[3 * MOST_NAMES];
  private int filled;

  RecentOps(ValueNames names, Output out) {
    this.names = names;
    this.out = out;
  }

  /**
   * Writes an op after its results if one like it is known. If not, the caller must write it and
   * then call {@link #finish}.
   */
  boolean write(Operation op, String defaultDialect) {
    int hash = hashOf(op);
    slot = hash & (hashes.length - 1);
    if (hashes[slot] != hash) {
      // Many ops are never met again, so a template is made only for the second of a kind.
      noteHash(hash);
      return false;
    }
    Template known = templates[slot];
    if (known != null
        && known.defaultDialect.equals(defaultDialect)
        && areAlike(known.model, op)) {
      fill(known, op);
      return true;
    }
    model = op;
    modelDialect = defaultDialect;
    start = out.position();
    filled = 0;
    return false;
  }

  private void noteHash(int hash) {
    if (++misses > hashes.length / 2 && hashes.length < MOST_SLOTS) {
      hashes = new int[4 * hashes.length];
      templates = new Template[hashes.length];
    }
    hashes[hash & (hashes.length - 1)] = hash;
  }

  private void fill(Template template, Operation op) {
    int done = 0;
    for (int i = 0; i < template.holes.length; i += 3) {
      out.write(template.text, done, template.holes[i]);
      done = template.holes[i + 1];
      int place = template.holes[i + 2];
      if (place < op.getOperandCount()) {
        names.write(op.getOperand(place), op, out);
      } else {
        ValueNames.write(op.getSuccessor(place - op.getOperandCount()), out);
      }
    }
    out.write(template.text, done, template.text.length);
  }

  /** Notes that the name of a value or a block has just been written, from a position on. */
  void noteName(Object named, long from) {
    if (model == null) {
      return;
    }
    int place = filled < holes.length ? placeOf(named, model) : -1;
    if (place < 0) {
      model = null;
      return;
    }
    holes[filled++] = (int) (from - start);
    holes[filled++] = (int) (out.position() - start);
    holes[filled++] = place;
  }

  /** Ends an op that was not known, whose text may or may not hold for others. */
  void finish(boolean isRepeatable) {
    byte[] text =
        model != null && isRepeatable && out.position() - start <= LONGEST
            ? out.since(start)
            : null;
    if (model != null && text != null) {
      templates[slot] = new Template(model, modelDialect, text, Arrays.copyOf(holes, filled));
    }
    model = null;
  }

  /** Returns the only index of a thing among an op's operands and then successors, or else -1. */
  private static int placeOf(Object named, Operation op) {
    int operands = op.getOperandCount();
    int place = -1;
    for (int i = 0; i < operands + op.getSuccessorCount(); i++) {
      if (named.equals(i < operands ? op.getOperand(i) : op.getSuccessor(i - operands))) {
        if (place >= 0) {
          return -1;
        }
        place = i;
      }
    }
    return place;
  }

  private static int hashOf(Operation op) {
    int hash = op.getDefinition().hashCode() + op.getAttributes().hashCode();
    for (Attribute property : IrAccess.get().properties(op)) {
      hash = property == null ? hash : 31 * hash + property.hashCode();
    }
    for (int i = 0, count = op.getOperandCount(); i < count; i++) {
      hash = 31 * hash + op.getOperand(i).getType().hashCode();
    }
    for (int i = 0, count = op.getResultCount(); i < count; i++) {
      hash = 31 * hash + op.getResult(i).getType().hashCode();
    }
    return hash ^ (hash >>> 16);
  }

  private static boolean areAlike(Operation one, Operation other) {
    int operands = one.getOperandCount();
    int results = one.getResultCount();
    boolean alike =
        one.getDefinition().equals(other.getDefinition())
            && operands == other.getOperandCount()
            && results == other.getResultCount()
            && one.getSuccessorCount() == other.getSuccessorCount()
            && one.hasSameConstants(other);
    for (int i = 0; alike && i < operands; i++) {
      alike = one.getOperand(i).getType().equals(other.getOperand(i).getType());
    }
    for (int i = 0; alike && i < results; i++) {
      alike = one.getResult(i).getType().equals(other.getResult(i).getType());
    }
    return alike;
  }
}
