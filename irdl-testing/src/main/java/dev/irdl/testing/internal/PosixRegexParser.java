package dev.irdl.testing.internal;

import dev.irdl.testing.internal.PosixRegex.Choice;
import dev.irdl.testing.internal.PosixRegex.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a {@link PosixRegex}. Neither {@code .} nor {@code [^x]} matches a line break. */
final class PosixRegexParser {
  /** A part of an expression, which makes its states once it knows what follows them. */
  interface Part {
    Node before(Node next);
  }

  private static final int MOST_REPEATS = 255;
  private static final int UNBOUNDED = -1;
  private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{(?=\\d)");
  private static final Pattern BOUNDS = Pattern.compile("(\\d{1,3})(,(\\d{1,3})?)?}");
  private static final Pattern CLASS = Pattern.compile("\\[:(\\w+):]");
  private static final List<String> CLASSES =
      List.of(
          "Alnum Alpha Blank Cntrl Digit Graph Lower Print Punct Space Upper XDigit".split(" "));

  private final String text;
  private int at;

  private PosixRegexParser(String text) {
    this.text = text;
  }

  static Part parse(String text) {
    PosixRegexParser parser = new PosixRegexParser(text);
    Part whole = parser.alternatives();
    parser.require(parser.at == text.length(), "a ')' closes nothing");
    return whole;
  }

  private Part alternatives() {
    List<Part> options = new ArrayList<>();
    do {
      options.add(sequence());
    } while (take("|"));
    return next -> new Choice(options.stream().map(part -> part.before(next)).toArray(Node[]::new));
  }

  private Part sequence() {
    List<Part> parts = new ArrayList<>();
    while (at < text.length() && !sees("|") && !sees(")")) {
      parts.add(repeated(atom()));
    }
    require(!parts.isEmpty(), "it or one of its alternatives is empty");
    return next -> {
      Node first = next;
      for (int i = parts.size() - 1; i >= 0; i--) {
        first = parts.get(i).before(first);
      }
      return first;
    };
  }

  private Part atom() {
    require(!ahead(REPEAT).lookingAt(), "'" + text.charAt(at) + "' has nothing to repeat");
    char first = text.charAt(at++);
    return switch (first) {
      case '(' -> {
        Part group = sees(")") ? next -> next : alternatives();
        require(take(")"), "a '(' is not closed");
        yield group;
      }
      case '^' -> {
        require(!ahead(REPEAT).lookingAt(), "'^' cannot be repeated");
        yield next -> PosixRegex.edgeOfLine(-1, next);
      }
      case '$' -> next -> PosixRegex.edgeOfLine(0, next);
      case '.' -> oneOf(c -> c != '\n');
      case '[' -> oneOf(bracket());
      case '\\' -> {
        require(at < text.length(), "it ends in a backslash");
        char escaped = text.charAt(at++);
        require(escaped < '1' || escaped > '9', "use a variable in place of '\\" + escaped + "'");
        yield oneOf(c -> c == escaped);
      }
      default -> oneOf(c -> c == first);
    };
  }

  private static Part oneOf(IntPredicate allowed) {
    return next -> PosixRegex.character(allowed, next);
  }

  private Part repeated(Part part) {
    if (!ahead(REPEAT).lookingAt()) {
      return part;
    }
    char sign = text.charAt(at++);
    if (sign != '{') {
      return repeated(part, sign == '+' ? 1 : 0, sign == '?' ? 1 : UNBOUNDED);
    }
    Matcher bounds = ahead(BOUNDS);
    require(bounds.lookingAt(), "a count must look like {2}, {2,} or {2,5}, and end before '}}'");
    at = bounds.end();
    int least = Integer.parseInt(bounds.group(1));
    int most =
        bounds.group(2) == null
            ? least
            : bounds.group(3) == null ? UNBOUNDED : Integer.parseInt(bounds.group(3));
    require(
        Math.max(least, most) <= MOST_REPEATS && (most == UNBOUNDED || least <= most),
        "counts must rise, and be at most " + MOST_REPEATS);
    return repeated(part, least, most);
  }

  private static Part repeated(Part part, int least, int most) {
    return next -> {
      Choice optional = new Choice(next);
      if (most == UNBOUNDED) {
        optional.options.add(part.before(optional));
      }
      Node first = optional;
      for (int i = least; i < most; i++) {
        first = new Choice(next, part.before(first));
      }
      for (int i = 0; i < least; i++) {
        first = part.before(first);
      }
      return first;
    };
  }

  private IntPredicate bracket() {
    boolean negated = take("^");
    BitSet members = new BitSet();
    int first = at;
    do {
      require(at < text.length(), "a '[' is not closed");
      require(!sees("[.") && !sees("[="), "collating elements are not supported");
      if (sees("[:")) {
        addClass(members);
        continue;
      }
      require(at == first || !sees("-") || sees("-]"), "a '-' in brackets must be first or last");
      char low = text.charAt(at++);
      char high = at + 1 < text.length() && !sees("-]") && take("-") ? text.charAt(at++) : low;
      require(low <= high, "the range " + low + "-" + high + " is empty");
      members.set(low, high + 1);
    } while (!take("]"));
    return negated ? c -> c != '\n' && !members.get(c) : members::get;
  }

  private void addClass(BitSet members) {
    Matcher name = ahead(CLASS);
    String written = name.lookingAt() ? name.group(1) : "";
    String known =
        CLASSES.stream()
            .filter(each -> each.toLowerCase(Locale.ROOT).equals(written))
            .findFirst()
            .orElseThrow(() -> malformed("it names an unknown class of characters"));
    at = name.end();
    Pattern member = Pattern.compile("\\p{" + known + "}");
    for (char c = 0; c < 128; c++) {
      if (member.matcher(String.valueOf(c)).matches()) {
        members.set(c);
      }
    }
  }

  private Matcher ahead(Pattern pattern) {
    return pattern.matcher(text).region(at, text.length());
  }

  private boolean sees(String token) {
    return text.startsWith(token, at);
  }

  private boolean take(String token) {
    boolean seen = sees(token);
    at += seen ? token.length() : 0;
    return seen;
  }

  private void require(boolean condition, String reason) {
    if (!condition) {
      throw malformed(reason);
    }
  }

  private IllegalArgumentException malformed(String reason) {
    return new IllegalArgumentException("'" + text + "' is not a regular expression: " + reason);
  }
}
