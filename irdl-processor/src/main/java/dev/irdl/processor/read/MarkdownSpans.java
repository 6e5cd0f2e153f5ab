package dev.irdl.processor.read;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the markup within a paragraph of a Markdown comment into traditional Javadoc. */
final class MarkdownSpans {
  /** Stressed text, which cannot end within a code span. */
  private static final String STRESSED = "(?=\\S)(?:`[^`]*+`|\\\\.|[^`])+?(?<=\\S)";

  private static final Pattern SPAN =
      Pattern.compile(
          "(?s)\\\\(?<escaped>\\p{Punct})"
              + "|(?<ticks>`++)(?<code>.+?)(?<!`)\\k<ticks>(?!`)"
              + "|(?<kept>\\{@\\w+(?:[^{}]++|\\{[^{}]*+})*+}|&#?\\w+;"
              + "|</?(?:a|b|br|code|em|i|li|ol|p|pre|strong|sub|sup|ul)(?: [^<>]*)?>)"
              + "|<(?<address>https?://[^\\s<>]+)>"
              + "|\\[(?<label>(?:\\\\.|[^]\\[\\\\])++)]"
              + "(?:\\((?<url>(?:[^\\s()]|\\([^\\s()]*\\))*+)[^()]*\\)|\\[(?<target>[^]\\[]*)])?"
              + "|(?<stars>\\*{1,3}+)(?<starred>"
              + STRESSED
              + ")(?<!\\*)\\k<stars>(?!\\*)"
              + "|(?<!\\w)(?<bars>_{1,3}+)(?<barred>"
              + STRESSED
              + ")\\k<bars>(?!\\w)");

  /** A class or a member. A word in lower case is more likely an index, as in {@code a[i]}. */
  private static final Pattern ELEMENT =
      Pattern.compile("(?=.*[A-Z#.])(?![0-9.])[\\w.$/]*(#[\\w$]+(\\(.*\\))?)?");

  private final Map<String, String> links = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Notes a line such as {@code [label]: https://example.org}. */
  void define(String label, String url) {
    links.putIfAbsent(label, url);
  }

  String convert(String text) {
    StringBuilder javadoc = new StringBuilder();
    Matcher span = SPAN.matcher(text);
    int done = 0;
    while (span.find()) {
      javadoc.append(escape(text.substring(done, span.start()))).append(convert(span));
      done = span.end();
    }
    return javadoc.append(escape(text.substring(done))).toString();
  }

  private String convert(Matcher span) {
    if (span.group("escaped") != null) {
      return escape(span.group("escaped"));
    }
    if (span.group("code") != null) {
      return code(span.group("code").replace('\n', ' ').strip());
    }
    if (span.group("address") != null) {
      return anchor(span.group("address"), escape(span.group("address")));
    }
    if (span.group("label") != null) {
      return link(span);
    }
    if (span.group("stars") != null) {
      return stress(span.group("stars"), span.group("starred"));
    }
    return span.group("bars") != null
        ? stress(span.group("bars"), span.group("barred"))
        : span.group("kept");
  }

  private static String code(String text) {
    return text.matches("[^{}]*") && !text.contains("*/")
        ? "{@code " + text + "}"
        : "<code>" + escape(text) + "</code>";
  }

  private String stress(String marks, String text) {
    String inner = marks.length() == 2 ? convert(text) : "<em>" + convert(text) + "</em>";
    return marks.length() == 1 ? inner : "<b>" + inner + "</b>";
  }

  private String link(Matcher span) {
    String label = span.group("label");
    String stated = span.group("target");
    boolean hasTarget = stated != null && !stated.isEmpty();
    String target = hasTarget ? stated : label;
    String url = span.group("url") != null ? span.group("url") : links.get(target);
    if (url != null) {
      return anchor(url, convert(label));
    }
    String element = target.replaceAll("[\\\\`]", "");
    if (ELEMENT.matcher(element).matches()) {
      return "{@link " + element + (hasTarget ? " " + convert(label) : "") + "}";
    }
    return "[" + convert(label) + "]" + (stated == null ? "" : "[" + convert(stated) + "]");
  }

  private static String anchor(String url, String label) {
    return "<a href=\"" + escape(url).replace("\"", "&quot;") + "\">" + label + "</a>";
  }

  /** Returns text in which nothing is HTML or a Javadoc tag. */
  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;");
  }
}
