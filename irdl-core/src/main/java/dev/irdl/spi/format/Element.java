package dev.irdl.spi.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One part of a format, as it is written. */
sealed interface Element {
  /** Returns where the part starts in the format. */
  int offset();

  /** A keyword or punctuation in backquotes. */
  record Literal(int offset, String text) implements Element {}

  /** Nothing, a space or {@code \n} in backquotes. */
  record Whitespace(int offset, String text) implements Element {}

  /** A member's name after a dollar sign. */
  record Variable(int offset, String name) implements Element {}

  /** A string in double quotes, which only a custom directive can take. */
  record Text(int offset, String value) implements Element {}

  /** A word such as {@code attr-dict} or {@code type}, with its arguments. */
  record Directive(int offset, String name, List<Element> arguments) implements Element {}

  /** {@code custom<Name>(...)}. */
  record Custom(int offset, String name, List<Element> arguments) implements Element {}

  /**
   * {@code (then)?} or {@code (then):(otherwise)?}. One element is the anchor, and its part is
   * printed when it is present. The parser always decides by the first element of {@code then}.
   */
  record Group(int offset, List<Element> then, Element anchor, List<Element> otherwise)
      implements Element {
    /** Returns whether the anchor is in the else part. */
    boolean isInverted() {
      return !otherwise.isEmpty() && anchor.offset() >= otherwise.get(0).offset();
    }

    List<Element> anchoredPart() {
      return isInverted() ? otherwise : then;
    }

    List<Element> otherPart() {
      return isInverted() ? then : otherwise;
    }
  }

  /** {@code oilist(a | b)}: clauses that may come in any order. */
  record Clauses(int offset, List<List<Element>> clauses) implements Element {}

  /** Returns whether an element is the directive of a name. */
  static boolean isDirective(Element element, String name) {
    return element instanceof Directive directive && directive.name().equals(name);
  }

  /**
   * Returns whether an element is {@code attr-dict}, with or without its keyword, or {@code
   * prop-dict}.
   */
  static boolean isDictionary(Element element) {
    return element instanceof Directive directive && directive.name().contains("-dict");
  }

  /** Returns the argument of a directive that takes one. */
  static Element argumentOf(Element directive) {
    return ((Directive) directive).arguments().get(0);
  }

  /** Returns the element of a clause that says whether it is there, or null if several can. */
  static @Nullable Element soleMember(List<Element> clause) {
    Element sole = null;
    for (Element element : clause) {
      boolean repeatsSole =
          isDirective(element, "type")
              && argumentOf(element) instanceof Variable typed
              && sole instanceof Variable value
              && typed.name().equals(value.name());
      if (!(element instanceof Literal || element instanceof Whitespace || repeatsSole)) {
        if (sole != null) {
          return null;
        }
        sole = element;
      }
    }
    return sole;
  }
}
