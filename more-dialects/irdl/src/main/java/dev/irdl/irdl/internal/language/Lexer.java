package dev.irdl.irdl.internal.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Locale;

/** The tokens of a file, read one at a time. It works on bytes, in which columns are counted. */
final class Lexer {
  enum Kind {
    WORD,
    NUMBER,
    STRING,
    PUNCTUATION,
    END
  }

  private static final int MOST_QUOTED = 40;

  private final String file;
  private final byte[] bytes;
  private final int end;
  private int at;
  private int line;
  private int lineStart;
  private Kind kind = Kind.END;
  private Text token;

  Lexer(Source source) {
    this.file = source.name();
    this.bytes = source.bytes();
    this.end = source.end();
    this.at = source.start();
    this.lineStart = at;
    this.line = source.firstLine();
    this.token = new Text("", here());
  }

  private Location here() {
    return FileLocation.of(file, line, at - lineStart + 1);
  }

  private int peek(int ahead) {
    return at + ahead < end ? bytes[at + ahead] & 0xFF : -1;
  }

  private int take() {
    int taken = bytes[at++] & 0xFF;
    if (taken == '\n') {
      line++;
      lineStart = at;
    }
    return taken;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWordStart(int c) {
    return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private static boolean isWordPart(int c) {
    return isWordStart(c) || isDigit(c);
  }

  private void skipSpace() {
    while (at < end) {
      if (peek(0) == '/' && peek(1) == '/') {
        while (at < end && peek(0) != '\n' && peek(0) != '\r') {
          at++;
        }
      } else if (" \t\r\n\f".indexOf(peek(0)) >= 0) {
        take();
      } else {
        return;
      }
    }
  }

  /** Moves on, and returns the token that was next. */
  Text advance() {
    Text passed = token;
    skipSpace();
    Location location = here();
    int start = at;
    int first = peek(0);
    if (first == '"') {
      kind = Kind.STRING;
      token = new Text(string(location), location);
      return passed;
    }
    if (first < 0) {
      kind = Kind.END;
    } else if (isWordPart(first) || (first == '-' && isDigit(peek(1)))) {
      kind = isWordStart(first) ? Kind.WORD : Kind.NUMBER;
      do {
        at++;
      } while (isWordPart(peek(0))
          || (isWordPart(peek(1)) && (peek(0) == '.' || isExponentSign())));
    } else if (first > ' ' && first < 0x7F) {
      kind = Kind.PUNCTUATION;
      at++;
    } else {
      int character = new String(bytes, at, Math.min(4, end - at), UTF_8).codePointAt(0);
      throw new DiagnosticException(
          location,
          String.format(
              Locale.ROOT,
              "unexpected character U+%04X, which can stand only in a string or a comment",
              character));
    }
    token = new Text(new String(bytes, start, at - start, UTF_8), location);
    return passed;
  }

  private boolean isExponentSign() {
    return kind == Kind.NUMBER
        && (peek(0) == '-' || peek(0) == '+')
        && (peek(-1) == 'e' || peek(-1) == 'E');
  }

  private String string(Location start) {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (at++; peek(0) != '"'; ) {
      if (at == end) {
        throw new DiagnosticException(start, "this string has no closing quote");
      }
      if (peek(0) == '\\') {
        int escape = "\"\\nt".indexOf(peek(1));
        if (escape < 0) {
          throw new DiagnosticException(
              here(), "a backslash must be followed by '\"', '\\', 'n' or 't'");
        }
        content.write("\"\\\n\t".charAt(escape));
        at += 2;
      } else if (peek(0) == '\r') {
        // A key must not depend on the system on which its file was saved.
        at++;
        if (peek(0) != '\n') {
          content.write('\n');
        }
      } else {
        content.write(take());
      }
    }
    at++;
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(content.toByteArray())).toString();
    } catch (CharacterCodingException e) {
      throw new DiagnosticException(
          start, "this string is not UTF-8; save the file in that encoding");
    }
  }

  Text next() {
    return token;
  }

  boolean at(Kind wanted) {
    return kind == wanted;
  }

  boolean at(String text) {
    return kind != Kind.STRING && token.value().equals(text);
  }

  boolean accept(String text) {
    boolean found = at(text);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw expected("'" + text + "'");
    }
  }

  Text expect(Kind wanted, String what) {
    if (kind != wanted) {
      throw expected(what);
    }
    return advance();
  }

  DiagnosticException expected(String what) {
    return expected(what, List.of());
  }

  /** Returns the exception for the next token, with the keyword that it may be a misspelling of. */
  DiagnosticException expected(String what, List<String> keywords) {
    String text = token.value();
    String found =
        switch (kind) {
          case END -> "the end of the file";
          case STRING -> "a string";
          default ->
              "'"
                  + (text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text)
                  + "'";
        };
    return token.error(
        "expected "
            + what
            + ", but found "
            + found
            + (kind == Kind.WORD ? Spelling.suggestion(text, keywords) : ""));
  }
}
