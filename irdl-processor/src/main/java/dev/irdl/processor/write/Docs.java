package dev.irdl.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Carries Javadoc from a definition to generated code. */
final class Docs {
  /**
   * An inline tag, with its name and its content as the groups. Braces may nest twice within it.
   */
  static final String INLINE_TAG = "\\{@(\\w+)\\s*((?:[^{}]++|\\{(?:[^{}]++|\\{[^{}]*+})*+})*+)}";

  private static final Pattern TAG = Pattern.compile(INLINE_TAG);
  private static final Pattern TAG_OR_BLOCK =
      Pattern.compile("(?m)" + INLINE_TAG + "|^[ \\t]*@(?=\\w)");
  private static final Pattern LINK = Pattern.compile("(?s)#?([^\\s(]*(?:\\([^)]*\\))?)\\s*(.*)");

  private static final Pattern SPACES = Pattern.compile("\\s+");

  private static final Pattern PHRASE = Pattern.compile("(The|An?|Whether|What|Where|How|One) .*");

  private static final Pattern BLOCK = Pattern.compile("(?s)<(p|pre|ul|ol|dl|table)\\b.*");

  /** A backslash and a {@code u} that the compiler would take for the start of an escape. */
  private static final Pattern ESCAPE = Pattern.compile("(?<!\\\\)((?:\\\\\\\\)*+)\\\\u");

  /**
   * What a link shows.
   *
   * @param target the class or member, as Java would spell it
   * @param label the text to show in its place, or the empty string
   */
  record Link(String target, String label) {
    static Link of(String content) {
      Matcher parts = LINK.matcher(content.strip());
      return parts.matches()
          ? new Link(parts.group(1).replace('#', '.'), parts.group(2))
          : new Link(content, "");
    }
  }

  private Docs() {}

  /** Returns a method's Javadoc with its block tags. */
  static CodeBlock of(String doc, String ifEmpty) {
    // Only java.lang and qualified names mean the same without the original file's imports.
    String text =
        doc.replaceAll("(?m)^@see\\s+([\\w.#]+(?:\\([^)]*\\))?)", "@see \"$1\"")
            .replaceAll(
                "(?m)^@throws\\s+(?!(?:IllegalArgument|IllegalState|UnsupportedOperation|Arithmetic|IndexOutOfBounds|NullPointer)Exception\\b)(\\w+)(?=\\s)",
                "@throws RuntimeException ({@code $1})");
    return CodeBlock.of("$L\n", doc.isEmpty() ? ifEmpty : portable(text));
  }

  /** Returns Javadoc that means the same in another file, where its links would not resolve. */
  private static String portable(String doc) {
    String unlinked = TAG.matcher(doc).replaceAll(tag -> Matcher.quoteReplacement(unlinked(tag)));
    return ESCAPE.matcher(unlinked).replaceAll("$1\\\\u005cu").replace("*/", "*&#47;");
  }

  private static String unlinked(MatchResult tag) {
    return switch (tag.group(1)) {
      case "link", "linkplain", "value" -> {
        Link link = Link.of(tag.group(2));
        yield link.label().isEmpty() ? "{@code " + link.target() + "}" : link.label();
      }
      case "inheritDoc" -> "";
      default -> tag.group();
    };
  }

  /** Returns the text before the first block tag. */
  static String description(String doc) {
    Matcher found = TAG_OR_BLOCK.matcher(doc);
    while (found.find()) {
      if (found.group(1) == null) {
        return doc.substring(0, found.start()).strip();
      }
    }
    return doc.strip();
  }

  /** Returns a member's description on one line, as a phrase that can follow its name. */
  static CodeBlock oneLine(MemberModel member) {
    String text = SPACES.matcher(portable(description(member.doc()))).replaceAll(" ");
    text = text.startsWith("Returns ") ? text.substring("Returns ".length()) : text;
    return CodeBlock.of(
        "$L",
        text.isEmpty()
            ? "the " + member.kind() + " {@code " + member.javaName() + "}"
            : PHRASE.matcher(text).matches() ? Names.decapitalize(text) : text);
  }

  /** Returns a sentence of the generator's, followed by a definition's description. */
  static CodeBlock introduced(String sentence, String doc) {
    String text = portable(description(doc));
    String paragraph = BLOCK.matcher(text).matches() ? "\n\n" : "\n\n<p>";
    return CodeBlock.of("$L\n", text.isEmpty() ? sentence : sentence + paragraph + text);
  }
}
