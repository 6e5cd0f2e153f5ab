package dev.irdl.internal.text.read;

import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Hex;
import dev.irdl.internal.text.Lexer;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The text of an op up to the end of its line or the start of its location, with the names of
 * values, blocks and symbols taken out. A syntax may look at the token after its op to see that it
 * has ended, so that token is part of the text too.
 *
 * <p>The scan knows nothing of strings and comments, so it only says what the line seems to be. It
 * takes eight bytes at a time, and keeps the text as those words, each cut short after a mark.
 */
final class ScannedLine {
  private static final int LONGEST = 1000;
  private static final int MOST_NAMES = 16;
  private static final int NONE = -1;
  private static final String OPENING = " loc(";
  private static final long ONES = 0x0101010101010101L;

  /** The names of one kind, in the order of the text. */
  static final class Names {
    final NameToken[] names = new NameToken[MOST_NAMES];
    int count;

    private Names() {
      for (int i = 0; i < names.length; i++) {
        names[i] = new NameToken();
      }
    }
  }

  private final Lexer lexer;
  private final ByteBuffer words;
  private final long[] text = new long[3 * LONGEST];
  private boolean nextIsLocation;
  private int length;
  private int bareLength;
  private long bareHash;

  final Names values = new Names();
  final Names blocks = new Names();
  final Names symbols = new Names();
  long hash;

  /** Whether to look for a location, which makes the scan stop at every opening bracket. */
  boolean expectsLocations;

  /** Where the line starts, or -1 if the last scan found none. */
  int start = NONE;

  int end;
  int nextToken;

  ScannedLine(Lexer lexer) {
    this.lexer = lexer;
    this.words = Hex.view(lexer.bytes());
  }

  /** Scans the line from a position, and returns whether it is short and has a token after it. */
  boolean scan(int from) {
    if (from != start) {
      end = scanToEnd(from);
      // A line that opens a region holds only the start of its op.
      start = end > from && lexer.bytes()[end - 1] != '{' && scanNextToken() ? from : NONE;
      bareLength = length;
      bareHash = hash;
    }
    return start != NONE;
  }

  /** Puts the names of the symbols at the end of the text, or takes them off again. */
  void spellSymbols(boolean spelt) {
    length = bareLength;
    hash = bareHash;
    for (int i = 0; spelt && i < symbols.count; i++) {
      append(symbols.names[i].start, symbols.names[i].end);
    }
  }

  /** Returns how far the line reaches with its first few values. */
  int lengthOf(int valueCount) {
    return valueCount == 0 ? 0 : values.names[valueCount - 1].end - start;
  }

  boolean hasString() {
    int at = start;
    while (at < end && lexer.bytes()[at] != '"') {
      at++;
    }
    return at < end;
  }

  boolean isFollowedByLocation() {
    return nextIsLocation;
  }

  boolean hasText(long[] other) {
    boolean same = other.length == length;
    for (int i = 0; same && i < other.length; i++) {
      same = other[i] == text[i];
    }
    return same;
  }

  long[] text() {
    return Arrays.copyOf(text, length);
  }

  private int scanToEnd(int from) {
    int last = Math.min(lexer.limit() - Long.BYTES - from, LONGEST) + from;
    long bracket = (expectsLocations ? '(' : '\n') * ONES;
    length = 0;
    hash = 0;
    values.count = 0;
    blocks.count = 0;
    symbols.count = 0;
    for (int at = from; at < last; ) {
      long word = words.getLong(at);
      long marks = marksIn(word, bracket);
      if (marks == 0) { // Most words have none, and then the next load need not wait for this one.
        add(word);
        at += Long.BYTES;
        continue;
      }
      long upToMark = marks ^ (marks - 1);
      add(word & upToMark);
      at += Long.bitCount(upToMark) >>> 3;
      byte mark = lexer.bytes()[at - 1];
      if (mark == '%' || mark == '^') {
        at = scanName(at, mark == '%' ? values : blocks);
      } else if (mark == '\n') {
        return at - 1;
      } else if (mark == '@') {
        at = scanSymbol(at);
      } else if (mark == '(' && expectsLocations && opensLocation(from, at)) {
        return at - OPENING.length();
      }
    }
    return NONE;
  }

  /** Returns zero, or bits of which the lowest is the top one of the word's first mark. */
  private static long marksIn(long word, long bracket) {
    long found = zeroIn(word ^ ('%' * ONES)) | zeroIn(word ^ ('^' * ONES));
    found |= zeroIn(word ^ ('@' * ONES)) | zeroIn(word ^ bracket);
    return (found | zeroIn(word ^ ('\n' * ONES))) & (ONES << 7);
  }

  private static long zeroIn(long word) {
    return (word - ONES) & ~word;
  }

  private void add(long word) {
    text[length++] = word;
    hash = (Long.rotateLeft(hash, 29) ^ word) * 0x9E3779B97F4A7C15L;
  }

  private boolean opensLocation(int lineStart, int after) {
    int from = after - OPENING.length();
    return from > lineStart && lexer.bytes()[from] == ' ' && isLoc(from + 1);
  }

  private boolean isLoc(int at) {
    return lexer.bytes()[at] == 'l' && lexer.bytes()[at + 1] == 'o' && lexer.bytes()[at + 2] == 'c';
  }

  /** Notes a name and returns its end, or else the end of the input to stop the scan. */
  private int scanName(int from, Names kind) {
    byte[] bytes = lexer.bytes();
    int limit = lexer.limit();
    boolean isNumber = from < limit && Ascii.isDigit(bytes[from]);
    long digest = 0;
    int at = from;
    for (; at < limit && (isNumber ? Ascii.isDigit(bytes[at]) : Ascii.isName(bytes[at])); at++) {
      digest = SliceMap.extend(digest, bytes[at]);
    }
    return note(from, at, digest, kind);
  }

  private int scanSymbol(int from) {
    return note(
        from, Ascii.isWordStart(lexer.byteAt(from)) ? lexer.endOfWord(from) : from, 0, symbols);
  }

  private int note(int from, int to, long digest, Names kind) {
    if (to == from || kind.count == MOST_NAMES) {
      return lexer.limit();
    }
    NameToken name = kind.names[kind.count++];
    name.start = from - 1;
    name.end = to;
    name.digest = digest;
    return to;
  }

  /** Adds the token after the op to the text, if it is one that can follow an op. */
  private boolean scanNextToken() {
    nextToken = lexer.skipBlanks(end);
    int first = lexer.byteAt(nextToken);
    int last = nextToken + 1;
    if (first == '%') {
      if (lexer.byteAt(lexer.skipBlanks(lexer.endOfName(last))) != '=') {
        return false;
      }
    } else if (first == '"' || Ascii.isWordStart(first)) {
      last = lexer.endOfWord(last);
    } else if (first != '}' && first != '^') {
      return false;
    }
    if (last - nextToken > LONGEST || (first == '"' && lexer.byteAt(last) != '"')) {
      return false;
    }
    nextIsLocation = last - nextToken == 3 && isLoc(nextToken);
    append(nextToken, last);
    return true;
  }

  private void append(int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = 0;
      for (int i = Math.min(to, at + Long.BYTES) - 1; i >= at; i--) {
        word = word << 8 | (lexer.bytes()[i] & 0xFF);
      }
      add(word);
    }
    add(to - from); // One name must not run into the next.
  }
}
