package dev.irdl.importer.write;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.importer.model.Doc;

/** Makes a user's text safe to stand in a comment. */
public final class Javadoc {
  private static final int WIDTH = 90;

  private Javadoc() {}

  /** Returns Javadoc that shows a sentence as plain text. */
  public static CodeBlock of(String sentence) {
    return CodeBlock.of("$L\n", wrapped(sentence));
  }

  static CodeBlock of(Doc doc) {
    StringBuilder text = new StringBuilder(wrapped(doc.summary()));
    String[] pieces = doc.description().stripIndent().split("(?m)^\\h*```.*$", -1);
    for (int i = 0; i < pieces.length; i++) {
      if (i % 2 == 1 && !pieces[i].isBlank()) {
        text.append("\n\n<pre>");
        for (String line : pieces[i].stripTrailing().stripIndent().lines().skip(1).toList()) {
          text.append('\n').append(escaped(line).stripTrailing());
        }
        text.append("\n</pre>");
        continue;
      }
      // An item of a list starts a paragraph too.
      for (String paragraph : pieces[i].split("\\R\\s*\\R|\\R(?=\\h*([-*]|\\d+\\.) )", -1)) {
        text.append(paragraph.isBlank() ? "" : "\n\n<p>" + wrapped(paragraph));
      }
    }
    if (!doc.gaps().isEmpty()) {
      text.append("\n\n<p>Not imported:\n\n<ul>");
      doc.gaps()
          .forEach(gap -> text.append("\n  <li>").append(wrapped(gap).replace("\n", "\n      ")));
      text.append("\n</ul>");
    }
    return CodeBlock.of("$L\n", text);
  }

  private static String wrapped(String paragraph) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    String marked =
        escaped(paragraph).strip().replaceAll("`([^`]*[^`\\s][^`]*)`", "<code>$1</code>");
    for (String word : marked.split(" +", -1)) {
      if (text.length() > lineStart && text.length() - lineStart + word.length() >= WIDTH) {
        lineStart = text.append('\n').length();
      }
      text.append(text.length() > lineStart ? " " : "").append(word);
    }
    return text.toString();
  }

  /**
   * A backslash could start a Unicode escape, which the compiler reads before it sees the comment.
   */
  private static String escaped(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}\\p{Cs}]", " ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;")
        .replace("\\", "&#92;")
        .replace("*/", "*&#47;")
        .replace("/*", "/&#42;");
  }
}
