package dev.irdl.diagnostic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the marker between the parts of a file, and what was probably meant to be one. */
final class SplitMarker {
  private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");
  private static final Pattern DASH = Pattern.compile("[\\p{Pd}\\u2212]");
  private static final Pattern SLASHES = Pattern.compile("^/{3,}");

  /**
   * How much of the marker a comment must start with to count as a near miss: the length of {@code
   * //---}. Ordinary comments can start with less by chance.
   */
  private static final int TELLING_STEM = 5;

  /** A marker or a near miss, at an offset in its line. */
  record Match(int from, boolean isExact) {}

  /**
   * The marker's UTF-8 bytes as Latin-1. Lines are decoded so too, which makes an index a byte
   * offset.
   */
  private final String marker;

  private final String plain;
  private final String stem;

  SplitMarker(String marker) {
    if (marker.isBlank() || marker.contains("\n")) {
      throw new IllegalArgumentException("a split marker must be one line that is not blank");
    }
    this.marker = new String(marker.getBytes(UTF_8), ISO_8859_1);
    String comment = marker.strip().startsWith("//") ? marker : "//" + marker;
    this.plain = plain(comment);
    this.stem = plain.substring(0, Math.max(plain.length() - 2, Math.min(plain.length(), 4)));
  }

  /** Returns the length in bytes. */
  int length() {
    return marker.length();
  }

  /** Returns the marker or near miss in a line, or null if it has neither. */
  @Nullable Match find(byte[] bytes, int from, int to) {
    String line = new String(bytes, from, to - from, ISO_8859_1);
    int at = 0;
    while (at < line.length() && !line.startsWith(marker, at) && !line.startsWith("//", at)) {
      at = line.charAt(at) == '"' ? endOfString(line, at) : at + 1;
    }
    if (at >= line.length()) {
      return null;
    }
    int found = line.indexOf(marker, at);
    if (found < 0) {
      String comment = new String(bytes, from + at, line.length() - at, UTF_8);
      return resembles(plain(comment)) ? new Match(at, false) : null;
    }
    String rest = line.substring(found + marker.length()).strip();
    boolean cutsSlashes = found == at + 1;
    return new Match(found, !cutsSlashes && (rest.isEmpty() || rest.startsWith("//")));
  }

  private static int endOfString(String line, int quote) {
    int at = quote + 1;
    while (at < line.length() && line.charAt(at) != '"') {
      at += line.charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }

  private boolean resembles(String comment) {
    return comment.equalsIgnoreCase(plain)
        || (comment.startsWith(stem)
            && (stem.length() >= TELLING_STEM || plain.startsWith(comment)));
  }

  /** Drops white space and extra slashes, and turns every kind of dash into a hyphen. */
  private static String plain(String comment) {
    String dense = SPACE.matcher(comment).replaceAll("");
    return SLASHES.matcher(DASH.matcher(dense).replaceAll("-")).replaceFirst("//");
  }
}
