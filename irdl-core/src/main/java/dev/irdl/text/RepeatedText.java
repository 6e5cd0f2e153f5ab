package dev.irdl.text;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.TypedAttr;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what short texts such as {@code memref<4x?xf32>} stand for. A file repeats a few of
 * them very often, and finding one here costs far less than reading, checking and interning it
 * again.
 */
final class RepeatedText {
  private static final int LONGEST = 240;
  private static final int MOST_ENTRIES = 1 << 14;

  private final TokenReader in;
  private final SliceMap<Attribute> known;

  RepeatedText(TokenReader in) {
    this.in = in;
    this.known = new SliceMap<>(in.bytes);
  }

  /**
   * Returns where the angle brackets right after the next token seem to end, or -1. A wrong guess
   * is harmless, as a text is remembered only if reading it ended just there.
   */
  int guessEnd() {
    if (in.byteAt(in.end) != '<') {
      return -1;
    }
    byte[] bytes = in.bytes;
    int last = in.end + Math.min(LONGEST, in.limit - in.end);
    int depth = 0;
    for (int at = in.end; at < last; at++) {
      if (bytes[at] == '<') {
        depth++;
      } else if (bytes[at] == '>' && bytes[at - 1] != '-' && --depth == 0) {
        return at + 1;
      }
    }
    return -1;
  }

  /** Reads the text from the next token to an offset, if it is known. */
  @Nullable Attribute take(int end) {
    Attribute attribute = known.get(in.start, end);
    if (attribute != null) {
      in.moveTo(end);
    }
    return attribute;
  }

  /** Notes what has just been read, unless what follows the text could have changed it. */
  void remember(int start, int end, Attribute attribute) {
    if (in.previousEnd != end || attribute instanceof TypedAttr || known.size() >= MOST_ENTRIES) {
      return;
    }
    // Only the syntax of a keyword that a user has defined can go on after its brackets.
    if (!Ascii.isWordStart(in.bytes[start])
        || attribute.getDefinition().name().startsWith("builtin.")) {
      known.put(start, end, attribute);
    }
  }
}
