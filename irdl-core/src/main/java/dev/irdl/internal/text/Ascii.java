package dev.irdl.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/** The classes of character in MLIR's grammar, as one table. */
public final class Ascii {
  private static final int DIGIT = 1;
  private static final int WORD_START = 2;
  private static final int WORD = 4;
  private static final int NAME = 8;
  private static final byte[] CLASSES = new byte[256];
  private static final byte[] HEX_VALUES = new byte[256];

  static {
    for (int c = 0; c < 256; c++) {
      boolean digit = c >= '0' && c <= '9';
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
      boolean word = digit || letter || c == '$' || c == '.';
      CLASSES[c] =
          (byte)
              ((digit ? DIGIT : 0)
                  | (letter ? WORD_START : 0)
                  | (word ? WORD : 0)
                  | (word || c == '-' ? NAME : 0));
      HEX_VALUES[c] = (byte) (c < 128 ? Character.digit(c, 16) : -1);
    }
  }

  private Ascii() {}

  public static boolean isDigit(int c) {
    return (CLASSES[c & 0xFF] & DIGIT) != 0;
  }

  public static boolean isWordStart(int c) {
    return (CLASSES[c & 0xFF] & WORD_START) != 0;
  }

  /** Returns whether a character can be part of a bare word. */
  public static boolean isWord(int c) {
    return (CLASSES[c & 0xFF] & WORD) != 0;
  }

  /** Returns whether a character can be part of the name of a value, a block or an alias. */
  public static boolean isName(int c) {
    return (CLASSES[c & 0xFF] & NAME) != 0;
  }

  /** Returns the value of a hexadecimal digit, or -1. */
  public static int hexValue(int c) {
    return HEX_VALUES[c & 0xFF];
  }

  /** Returns a name that can follow {@code %} or {@code #}, as near to the given one as may be. */
  public static String sanitize(String name) {
    int clean = 0;
    while (clean < name.length() && name.charAt(clean) < 128 && isName(name.charAt(clean))) {
      clean++;
    }
    if (clean == name.length() && !isDigit(name.charAt(0))) {
      return name;
    }
    StringBuilder text =
        new StringBuilder(isDigit(name.charAt(0)) && name.charAt(0) < 128 ? "_" : "");
    for (byte b : name.getBytes(UTF_8)) {
      text.append(
          isName(b)
              ? String.valueOf((char) b)
              : b == ' ' ? "_" : Integer.toHexString(b & 0xFF).toUpperCase(Locale.ROOT));
    }
    return isDigit(text.charAt(0)) ? "_" + text : text.toString();
  }
}
