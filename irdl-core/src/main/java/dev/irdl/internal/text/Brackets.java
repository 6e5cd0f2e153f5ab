package dev.irdl.internal.text;

/** Passes over text in brackets without splitting it into tokens. */
public final class Brackets {
  private static final boolean[] IN_NUMBERS = new boolean[256];

  static {
    for (char c : "0123456789.eE+, ".toCharArray()) {
      IN_NUMBERS[c] = true;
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
      at = skipNumbers(lexer, at);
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

  /** Passes over what dense data mostly consists of, in a loop that is quick to compile. */
  private static int skipNumbers(Lexer lexer, int from) {
    int at = from;
    while (at < lexer.limit() && IN_NUMBERS[lexer.bytes()[at] & 0xFF]) {
      at++;
    }
    return at;
  }
}
