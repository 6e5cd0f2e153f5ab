package dev.irdl.spi.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses a format into its elements. It knows nothing of the members that they name. */
final class FormatReader {
  private static final int MAX_DEPTH = 32;
  private static final Set<String> PUNCTUATION =
      Set.of(
          "->", "...", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "-", "*",
          "|", "/");
  private static final Set<String> PLAIN =
      Set.of(
          "attr-dict",
          "attr-dict-with-keyword",
          "prop-dict",
          "operands",
          "results",
          "regions",
          "successors",
          "params");
  private static final Map<String, Integer> ARGUMENT_COUNTS =
      Map.of(
          "type",
          1,
          "qualified",
          1,
          "ref",
          1,
          "var",
          1,
          "functional-type",
          2,
          "struct",
          -1,
          "elements",
          1);

  private final String text;
  private int at;
  private int depth;

  private FormatReader(String text) {
    this.text = text;
  }

  static List<Element> read(String format) {
    FormatReader reader = new FormatReader(format);
    List<Element> elements = new ArrayList<>();
    while (reader.skipSpace() < format.length()) {
      elements.add(reader.element());
    }
    return elements;
  }

  private int skipSpace() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private boolean isNext(char c) {
    return skipSpace() < text.length() && text.charAt(at) == c;
  }

  private boolean accept(char c) {
    boolean found = isNext(c);
    at += found ? 1 : 0;
    return found;
  }

  private void expect(char c, String purpose) {
    if (!accept(c)) {
      throw new FormatException(at, "expected '" + c + "' " + purpose);
    }
  }

  private String word(String extra) {
    int start = at;
    while (at < text.length()
        && (Character.isLetterOrDigit(text.charAt(at)) || extra.indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    return text.substring(start, at);
  }

  private Element element() {
    int start = skipSpace();
    if (++depth > MAX_DEPTH) {
      throw new FormatException(start, "the format is nested too deeply");
    }
    Element element;
    if (accept('`')) {
      element = literal(start);
    } else if (accept('$')) {
      element = new Element.Variable(start, word("_"));
    } else if (accept('"')) {
      element = string(start);
    } else if (accept('(')) {
      element = group(start);
    } else {
      element = directive(start, word("-_"));
    }
    depth--;
    return element;
  }

  private Element literal(int start) {
    int end = text.indexOf('`', at);
    if (end < 0) {
      throw new FormatException(start, "this literal has no closing backquote");
    }
    String content = text.substring(at, end);
    at = end + 1;
    if (content.isEmpty() || content.equals(" ")) {
      return new Element.Whitespace(start, content);
    }
    if (content.equals("\\n") || content.equals("\n")) {
      return new Element.Whitespace(start, "\n");
    }
    if (!PUNCTUATION.contains(content) && !isKeyword(content)) {
      throw new FormatException(
          start,
          "a literal is one keyword or one piece of punctuation; give each its own backquotes");
    }
    return new Element.Literal(start, content);
  }

  private Element string(int start) {
    StringBuilder value = new StringBuilder();
    for (; at < text.length() && text.charAt(at) != '"'; at++) {
      if (text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
        at++;
      } else if (text.charAt(at) == '\\') {
        throw new FormatException(at, "only a quote or a backslash can follow a backslash");
      }
      value.append(text.charAt(at));
    }
    if (!accept('"')) {
      throw new FormatException(start, "this string has no closing quote");
    }
    return new Element.Text(start, value.toString());
  }

  static boolean isKeyword(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c > 127
          || !(Character.isLetter(c)
              || c == '_'
              || (i > 0 && (Character.isDigit(c) || c == '$' || c == '.')))) {
        return false;
      }
    }
    return true;
  }

  private Element group(int start) {
    List<Element> anchors = new ArrayList<>(1);
    List<Element> then = groupPart(start, anchors);
    List<Element> otherwise = List.of();
    if (accept(':')) {
      expect('(', "to start the else part");
      otherwise = groupPart(start, anchors);
    }
    expect('?', "after an optional group; a literal parenthesis goes in backquotes");
    if (anchors.isEmpty()) {
      throw new FormatException(
          start,
          "an optional group needs an anchor; put '^' after the member that decides whether it is printed");
    }
    return new Element.Group(start, then, anchors.get(0), otherwise);
  }

  /** Reads up to a closing parenthesis, and adds any element marked {@code ^} to the anchors. */
  private List<Element> groupPart(int groupStart, List<Element> anchors) {
    List<Element> part = new ArrayList<>();
    while (!acceptClose(groupStart)) {
      Element element = element();
      part.add(element);
      if (accept('^')) {
        if (!anchors.isEmpty()) {
          throw new FormatException(
              at - 1, "an optional group has only one anchor; remove this '^'");
        }
        anchors.add(element);
      }
    }
    return part;
  }

  private boolean acceptClose(int opened) {
    if (skipSpace() == text.length()) {
      throw new FormatException(opened, "this parenthesis is never closed");
    }
    return accept(')');
  }

  private Element directive(int start, String name) {
    if (PLAIN.contains(name)) {
      return new Element.Directive(start, name, List.of());
    }
    if (name.equals("oilist")) {
      return clauses(start);
    }
    if (name.equals("custom")) {
      expect('<', "and the directive's name");
      String custom = word("_");
      expect('>', "after the directive's name");
      return new Element.Custom(start, custom, arguments());
    }
    Integer count = ARGUMENT_COUNTS.get(name);
    if (count == null) {
      String found =
          name.isEmpty() ? text.substring(start, Math.min(start + 1, text.length())) : name;
      throw new FormatException(
          start,
          "unexpected '" + found + "'; a literal goes in backquotes, and a member after '$'");
    }
    List<Element> arguments = arguments();
    if (count >= 0 && arguments.size() != count) {
      throw new FormatException(
          start, "'" + name + "' takes " + (count == 1 ? "one argument" : "two arguments"));
    }
    return new Element.Directive(start, name, arguments);
  }

  private List<Element> arguments() {
    expect('(', "to start the arguments");
    List<Element> arguments = new ArrayList<>();
    if (!isNext(')')) {
      do {
        arguments.add(element());
      } while (accept(','));
    }
    expect(')', "to end the arguments");
    return arguments;
  }

  private Element clauses(int start) {
    expect('(', "to start the clauses");
    List<List<Element>> clauses = new ArrayList<>();
    do {
      List<Element> clause = new ArrayList<>();
      while (skipSpace() < text.length() && !isNext('|') && !isNext(')')) {
        clause.add(element());
      }
      if (clause.isEmpty() || !(clause.get(0) instanceof Element.Literal)) {
        throw new FormatException(
            clause.isEmpty() ? at : clause.get(0).offset(),
            "each clause of an oilist starts with a literal");
      }
      clauses.add(clause);
    } while (accept('|'));
    expect(')', "to end the clauses");
    return new Element.Clauses(start, clauses);
  }
}
