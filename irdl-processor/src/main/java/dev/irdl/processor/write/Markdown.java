package dev.irdl.processor.write;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns text and Javadoc into Markdown, in which none of their characters act as markup. */
final class Markdown {
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?s)"
              + Docs.INLINE_TAG
              + "|\\s*<pre>(?<block>.*?)</pre>\\s*"
              + "|<code>(?<span>.*?)</code>"
              + "|<a href=\"(?<url>https?://[^\\s\"<>]+)\">(?<label>.*?)</a>"
              + "|\\s*<(?<layout>/?(?:p|ul|ol|li|br))>\\s*"
              + "|</?(?<stress>b|strong|i|em)>");
  private static final Pattern ENTITY = Pattern.compile("&(?:#([0-9]{1,5})|(lt|gt|amp|quot));");
  private static final Map<String, String> NAMED =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"");
  private static final Pattern SENTENCE_END =
      Pattern.compile(Docs.INLINE_TAG + "|\\.(?=\\s)|(?=<p>|<pre>|<ul>|<ol>)");

  private Markdown() {}

  /** Returns text as a code span, whatever backquotes it holds. */
  static String code(String text) {
    String line = text.replaceAll("\\s+", " ").strip();
    String fence = fence(line, "`");
    return line.isEmpty()
        ? ""
        : fence.length() == 1 ? fence + line + fence : fence + " " + line + " " + fence;
  }

  /** Returns text as a block of code. */
  static String block(String text) {
    String fence = fence(text, "```");
    return fence + "\n" + text.stripIndent().strip() + "\n" + fence;
  }

  private static String fence(String text, String least) {
    return text.contains(least) ? fence(text, least + "`") : least;
  }

  /** Returns a table without the columns in which every cell is empty. */
  static String table(List<String> headings, List<List<String>> rows) {
    List<Integer> used =
        IntStream.range(0, headings.size())
            .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
            .boxed()
            .toList();
    List<List<String>> lines =
        new ArrayList<>(List.of(headings, Collections.nCopies(headings.size(), "---")));
    lines.addAll(rows);
    return rows.isEmpty()
        ? ""
        : lines.stream()
            .map(
                line ->
                    used.stream()
                        .map(line::get)
                        .map(cell -> cell.replace("|", "\\|"))
                        .collect(joining(" | ", "| ", " |")))
            .collect(joining("\n"));
  }

  /** Returns the first sentence of Javadoc, for a table. */
  static String summary(String doc) {
    Matcher end = SENTENCE_END.matcher(doc);
    while (end.find()) {
      if (end.group(1) == null) {
        return line(doc.substring(0, end.end()));
      }
    }
    return line(doc);
  }

  /** Returns the description in Javadoc on one line, for a table. */
  static String line(String doc) {
    return convert(Docs.description(doc), true).replaceAll("\\s+", " ").strip();
  }

  /** Returns the description in Javadoc as paragraphs. */
  static String prose(String doc) {
    return convert(Docs.description(doc), false).replaceAll("\n{3,}", "\n\n").strip();
  }

  private static String convert(String doc, boolean oneLine) {
    StringBuilder text = new StringBuilder();
    Matcher found = MARKUP.matcher(doc);
    int done = 0;
    while (found.find()) {
      appendPlain(text, decode(doc.substring(done, found.start())));
      text.append(markup(found, oneLine));
      done = found.end();
    }
    appendPlain(text, decode(doc.substring(done)));
    return text.toString();
  }

  private static String markup(Matcher found, boolean oneLine) {
    if (found.group(1) != null) {
      return tag(found.group(1), found.group(2));
    }
    if (found.group("block") != null) {
      String content = found.group("block").stripTrailing();
      String text =
          content.startsWith("{@code") && content.endsWith("}")
              ? content.substring("{@code".length(), content.length() - 1)
              : decode(content);
      return oneLine ? " " + code(text) + " " : "\n\n" + block(text) + "\n\n";
    }
    if (found.group("span") != null) {
      return code(decode(found.group("span")));
    }
    if (found.group("url") != null) {
      return "[" + convert(found.group("label"), true) + "](<" + decode(found.group("url")) + ">)";
    }
    if (found.group("stress") != null) {
      return found.group("stress").matches("b|strong") ? "**" : "*";
    }
    return switch (found.group("layout")) {
      case "li" -> "\n- ";
      case "/li" -> "";
      default -> "\n\n";
    };
  }

  private static String tag(String name, String content) {
    Docs.Link link = Docs.Link.of(content);
    return switch (name) {
      case "code", "snippet" -> code(content);
      case "link", "linkplain", "value" ->
          link.label().isEmpty() ? code(link.target()) : convert(link.label(), true);
      default -> escape(content);
    };
  }

  private static void appendPlain(StringBuilder text, String plain) {
    // Lines are joined, so only the start of a paragraph or an item could be read as a list or a
    // rule.
    String escaped = escape(plain);
    boolean startsLine =
        text.isEmpty()
            || text.charAt(text.length() - 1) == '\n'
            || text.lastIndexOf("\n- ") == text.length() - 3;
    text.append(
        startsLine
            ? escaped.stripLeading().replaceFirst("^([0-9]+(?=[.)])|(?=[-+=]))", "$1\\\\")
            : escaped);
  }

  private static String escape(String plain) {
    return plain.replaceAll("\\s+", " ").replaceAll("[\\\\`*_\\[\\]<>#&~$]", "\\\\$0");
  }

  private static String decode(String html) {
    return ENTITY
        .matcher(html)
        .replaceAll(
            entity ->
                Matcher.quoteReplacement(
                    entity.group(1) != null
                        ? Character.toString(Integer.parseInt(entity.group(1)))
                        : NAMED.getOrDefault(entity.group(2), "")));
  }
}
