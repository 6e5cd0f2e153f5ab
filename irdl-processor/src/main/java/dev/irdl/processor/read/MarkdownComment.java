package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the blocks of a Markdown comment ({@code ///}) into traditional Javadoc, which is all that
 * the writers know. Headings become bold, since their level would be wrong in another file, and
 * tables stay as they were laid out.
 */
final class MarkdownComment {
  private static final Pattern FENCE = Pattern.compile(" {0,3}(`{3,}(?=[^`]*$)|~{3,}).*");
  private static final Pattern HEADING = Pattern.compile(" {0,3}#{1,6} +(.*?)(?: +#+)? *");
  private static final Pattern UNDERLINE = Pattern.compile(" {0,3}(=+|-+) *");
  private static final Pattern RULE = Pattern.compile(" {0,3}([-*_])(?: *\\1){2,} *");
  private static final Pattern ITEM = Pattern.compile("( {0,3}(?:[-+*]|([0-9]{1,9})[.)]) +).*");
  private static final Pattern QUOTE = Pattern.compile(" {0,3}> ?(.*)");
  private static final Pattern TABLE_RULE = Pattern.compile("(?=.*\\|)(?=.*-)[-|: ]+");
  private static final Pattern BLOCK_TAG = Pattern.compile(" {0,3}@[a-zA-Z].*");
  private static final Pattern DEFINITION = Pattern.compile(" {0,3}\\[([^]]+)]: *<?([^\\s>]+).*");

  private final Deque<String> lines;
  private final MarkdownSpans spans;
  private final StringBuilder javadoc = new StringBuilder();

  private MarkdownComment(List<String> lines, MarkdownSpans spans) {
    this.lines = new ArrayDeque<>(lines);
    this.spans = spans;
  }

  static String toJavadoc(String markdown) {
    List<String> lines = markdown.replace("\t", "    ").lines().toList();
    MarkdownSpans spans = new MarkdownSpans();
    lines.stream()
        .map(DEFINITION::matcher)
        .filter(Matcher::matches)
        .forEach(link -> spans.define(link.group(1), link.group(2)));
    return new MarkdownComment(lines, spans).blocks();
  }

  private String blocks() {
    while (!lines.isEmpty()) {
      block(lines.remove());
    }
    return javadoc.toString().strip();
  }

  private void block(String line) {
    Matcher fence = FENCE.matcher(line);
    Matcher heading = HEADING.matcher(line);
    if (line.isBlank() || matches(RULE, line) || matches(DEFINITION, line)) {
      return;
    }
    if (fence.matches()) {
      String mark = fence.group(1);
      String closing = " {0,3}" + mark + mark.charAt(0) + "* *";
      preformatted(takeWhile(next -> !next.matches(closing)));
      lines.poll();
    } else if (heading.matches()) {
      paragraph("<b>" + spans.convert(heading.group(1)) + "</b>");
    } else if (line.startsWith("    ")) {
      preformatted(take(line, next -> next.isBlank() || next.startsWith("    ")));
    } else if (matches(ITEM, line)) {
      lines.push(line);
      list();
    } else if (matches(QUOTE, line)) {
      paragraph(
          nested(
              take(line, next -> matches(QUOTE, next)).stream()
                  .map(each -> QUOTE.matcher(each).replaceFirst("$1"))
                  .toList()));
    } else if (nextMatches(TABLE_RULE)) {
      preformatted(take(line, next -> !next.isBlank()));
    } else {
      text(line);
    }
  }

  private void text(String first) {
    String text =
        take(first, next -> !endsParagraph(next)).stream()
            .map(String::strip)
            .collect(joining("\n"));
    if (matches(BLOCK_TAG, first)) {
      String[] tag = text.split("(?<=^@param <\\w{1,99}>)|(?<=^@\\w{1,99})(?=\\s)(?! <\\w+>)", 2);
      javadoc.append(javadoc.indexOf("\n@") < 0 ? "\n\n" : "\n").append(tag[0]);
      javadoc.append(tag.length > 1 ? spans.convert(tag[1]) : "");
    } else if (nextMatches(UNDERLINE)) {
      lines.remove();
      paragraph("<b>" + spans.convert(text) + "</b>");
    } else {
      paragraph(spans.convert(text));
    }
  }

  private static boolean endsParagraph(String line) {
    Matcher item = ITEM.matcher(line);
    // A wrapped sentence may put "64. " at the start of a line.
    return line.isBlank()
        || (item.matches() && (item.group(2) == null || item.group(2).equals("1")))
        || List.of(FENCE, HEADING, UNDERLINE, RULE, QUOTE, BLOCK_TAG).stream()
            .anyMatch(start -> matches(start, line));
  }

  private void list() {
    String kind = listKind(lines.element());
    javadoc.append("\n\n<").append(kind).append(">");
    while (!lines.isEmpty() && listKind(lines.element()).equals(kind)) {
      String first = lines.remove();
      int indent = ITEM.matcher(first).replaceFirst("$1").length();
      List<String> content = new ArrayList<>(List.of(first.substring(indent)));
      while (!lines.isEmpty()) {
        String next = lines.element();
        if (next.isBlank() || next.startsWith(" ".repeat(indent))) {
          content.add(next.isBlank() ? "" : next.substring(indent));
        } else if (content.get(content.size() - 1).isEmpty()
            || endsParagraph(next)
            || matches(ITEM, next)) {
          break;
        } else {
          content.add(next);
        }
        lines.remove();
      }
      javadoc.append("\n<li>").append(nested(content));
    }
    javadoc.append("\n</").append(kind).append(">");
  }

  /** Returns the HTML element of the list that a line is an item of, or the empty string. */
  private static String listKind(String line) {
    Matcher item = ITEM.matcher(line);
    return !item.matches() ? "" : item.group(2) == null ? "ul" : "ol";
  }

  private String nested(List<String> content) {
    return new MarkdownComment(content, spans).blocks();
  }

  private void paragraph(String html) {
    javadoc.append(javadoc.isEmpty() || html.matches("(?s)<(p|pre|ul|ol)>.*") ? "\n\n" : "\n\n<p>");
    javadoc.append(html);
  }

  private void preformatted(List<String> code) {
    String text = String.join("\n", code).stripTrailing().stripIndent();
    paragraph("<pre>\n" + MarkdownSpans.escape(text) + "\n</pre>");
  }

  private List<String> take(String first, Predicate<String> continues) {
    List<String> taken = takeWhile(continues);
    taken.add(0, first);
    return taken;
  }

  private List<String> takeWhile(Predicate<String> continues) {
    List<String> taken = new ArrayList<>();
    while (!lines.isEmpty() && continues.test(lines.element())) {
      taken.add(lines.remove());
    }
    return taken;
  }

  private boolean nextMatches(Pattern pattern) {
    return !lines.isEmpty() && matches(pattern, lines.element());
  }

  private static boolean matches(Pattern pattern, String line) {
    return pattern.matcher(line).matches();
  }
}
