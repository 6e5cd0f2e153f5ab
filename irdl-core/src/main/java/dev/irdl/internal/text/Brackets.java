package dev.irdl.internal.text;

/** Passes over text in brackets without splitting it into tokens. */
public final class Brackets {
  /** The bytes that can open, close or hide a bracket. */
  private static final boolean[] IS_MARK = new boolean[256];

  static {
    for (char c : "<>[]{}()-\"/\0".toCharArray()) {
      IS_MARK[c] = true;
    }
  }

  private Brackets() {}

  /**
   * Returns the offset after the bracket that closes the one here. Strings and arrows are passed
   * over.
   */
  public static int end(Lexer lexer, int open, boolean skipComments) {
    StringBuilder closers = new StringBuilder();
    int at = open;
    do {
      at = nextMark(lexer, at);
      int c = lexer.byteAt(at++);
      switch (c) {
        case '<', '[', '{' -> closers.append((char) (c + 2));
        case '(' -> closers.append(')');
        case '>', ']', '}', ')' -> {
          int last = closers.length() - 1;
          if (last < 0 || closers.charAt(last) != c) {
            throw lexer.error(at - 1, "this '" + (char) c + "' closes no bracket of its kind");
          }
          closers.setLength(last);
        }
        case '-' -> at += lexer.byteAt(at) == '>' ? 1 : 0;
        case '"' -> at = lexer.endOfString(at);
        case '/' -> at = skipComments ? Math.max(at, lexer.skipBlanks(at - 1)) : at;
        case -1, 0 ->
            throw lexer.error(open, "this '" + (char) lexer.bytes()[open] + "' is never closed");
        default -> {}
      }
    } while (closers.length() > 0);
    return at;
  }

  private static int nextMark(Lexer lexer, int from) {
    byte[] bytes = lexer.bytes();
    int limit = lexer.limit();
    int at = from;
    while (at < limit && !IS_MARK[bytes[at] & 0xFF]) {
      at++;
    }
    return at;
  }
}
