package dev.irdl.irdl.javagen.internal;

import com.palantir.javapoet.CodeBlock;

/** Makes a user's text safe to stand in a comment. */
final class Javadoc {
  private static final int WIDTH = 90;

  private Javadoc() {}

  /** Returns Javadoc that shows a summary, or else another sentence, as plain text. */
  static CodeBlock of(String summary, String otherwise) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (String word : escaped(summary.isBlank() ? otherwise : summary).split(" +", -1)) {
      if (text.length() > lineStart && text.length() - lineStart + word.length() >= WIDTH) {
        lineStart = text.append('\n').length();
      }
      text.append(text.length() > lineStart ? " " : "").append(word);
    }
    return CodeBlock.of("$L\n", text);
  }

  /**
   * A backslash could start a Unicode escape, which the compiler reads before it sees the comment.
   */
  private static String escaped(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ")
        .strip()
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;")
        .replace("\\", "&#92;")
        .replace("*/", "*&#47;")
        .replace("/*", "/&#42;");
  }
}
