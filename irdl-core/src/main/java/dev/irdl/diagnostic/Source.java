package dev.irdl.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.FileLocation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The bytes of a file, or of one part of it, with the name that locations give it. */
public final class Source {
  /** The line that stands between the parts of a file that holds several. */
  public static final String SPLIT_MARKER = "// -----";

  private static final int LARGEST = Integer.MAX_VALUE - 8;
  private static final byte[] BYTECODE_MAGIC = {'M', 'L', (byte) 0xEF, 'R'};
  private static final int PIECE = 1 << 18;

  private static final int MOST_NEAR_MISSES = 20;
  private static final int MOST_BEFORE_CARET = 120;
  private static final int MOST_AFTER_CARET = 120;

  private final String name;
  private final byte[] bytes;
  private final int start;
  private final int end;
  private final int firstLine;
  private final int markerEnd;

  private Source(String name, byte[] bytes, int start, int end, int firstLine, int markerEnd) {
    this.name = name;
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.firstLine = firstLine;
    this.markerEnd = markerEnd;
  }

  /** Returns a source that holds the text in UTF-8. */
  public static Source of(String name, String text) {
    return of(name, text.getBytes(UTF_8));
  }

  /**
   * Returns a source over the bytes, less a byte-order mark. They are not copied and must not
   * change.
   */
  public static Source of(String name, byte[] bytes) {
    boolean marked =
        bytes.length >= 3
            && bytes[0] == (byte) 0xEF
            && bytes[1] == (byte) 0xBB
            && bytes[2] == (byte) 0xBF;
    return new Source(name, bytes, marked ? 3 : 0, bytes.length, 1, 0);
  }

  /** Reads a file. */
  public static Source read(Path file) throws IOException {
    long size = Files.size(file);
    if (size > LARGEST) {
      throw new FileSystemException(file.toString(), null, "it is larger than 2 GiB");
    }
    try (InputStream in = Files.newInputStream(file)) {
      // Read in chunks: for one large read, the JDK allocates a native buffer of the same size.
      byte[] bytes = new byte[(int) size];
      int length = 0;
      for (int count = PIECE; count == PIECE; length += count) {
        count = in.readNBytes(bytes, length, Math.min(PIECE, bytes.length - length));
      }
      // A pipe reports a size of zero, so read whatever is left.
      byte[] rest = in.readAllBytes();
      if (length + rest.length != bytes.length) {
        bytes = Arrays.copyOf(bytes, length + rest.length);
        System.arraycopy(rest, 0, bytes, length, rest.length);
      }
      return of(file.toString(), bytes);
    }
  }

  /** Returns the name that locations use. */
  public String name() {
    return name;
  }

  /**
   * Returns the array that holds the text from {@link #start} to {@link #end}. It must not be
   * changed.
   */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns the offset of the first byte. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last byte. */
  public int end() {
    return end;
  }

  /** Returns the number of the first line within the whole file. */
  public int firstLine() {
    return firstLine;
  }

  /** Returns the text read as UTF-8. */
  public String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /**
   * Returns the location of the source as a whole: line 0 of a file, or for a part of a split file
   * the end of the marker before it.
   */
  public FileLocation origin() {
    return FileLocation.of(name, firstLine - 1, markerEnd);
  }

  /** Returns whether this is MLIR's binary format, and so not text. */
  public boolean isBytecode() {
    int to = start + Math.min(BYTECODE_MAGIC.length, end - start);
    return Arrays.equals(bytes, start, to, BYTECODE_MAGIC, 0, BYTECODE_MAGIC.length);
  }

  /** Splits as {@link #split(String)} does, at each {@link #SPLIT_MARKER}. */
  public List<Source> split() {
    return split(SPLIT_MARKER);
  }

  /**
   * Returns the parts between markers. A marker stands outside any string, and only a comment may
   * follow it on its line.
   *
   * @throws DiagnosticException if a line nearly has the marker, since two parts would be merged
   * @throws IllegalArgumentException if the marker is blank or has several lines
   */
  public List<Source> split(String marker) {
    SplitMarker wanted = new SplitMarker(marker);
    if (isBytecode()) {
      return List.of(this);
    }
    List<Source> parts = new ArrayList<>();
    List<Diagnostic> nearMisses = new ArrayList<>();
    int partStart = start;
    int partLine = firstLine;
    int partMarkerEnd = markerEnd;
    for (int at = start, line = firstLine; at < end; ) {
      int lineEnd = endOfComment(at);
      int next = Math.min(lineEnd + 1, end);
      int nextLine = lineEnd < end && bytes[lineEnd] == '\r' ? line : line + 1;
      SplitMarker.Match match = wanted.find(bytes, at, lineEnd);
      if (match != null && match.isExact()) {
        parts.add(new Source(name, bytes, partStart, at + match.from(), partLine, partMarkerEnd));
        partStart = next;
        partLine = nextLine;
        partMarkerEnd = match.from() + wanted.length() + 1;
      } else if (match != null && nearMisses.size() < MOST_NEAR_MISSES) {
        nearMisses.add(
            new Diagnostic(
                FileLocation.of(name, line, match.from() + 1),
                "near miss with the split marker; write just '"
                    + marker
                    + "' to split here, or else reword the comment"));
      }
      at = next;
      line = nextLine;
    }
    if (!nearMisses.isEmpty()) {
      throw new DiagnosticException(nearMisses, this);
    }
    parts.add(new Source(name, bytes, partStart, end, partLine, partMarkerEnd));
    return parts;
  }

  /** A lone carriage return ends a comment too, though locations count no line for it. */
  private int endOfComment(int from) {
    int at = from;
    while (at < end
        && bytes[at] != '\n'
        && (bytes[at] != '\r' || (at + 1 < end && bytes[at + 1] == '\n'))) {
      at++;
    }
    return at;
  }

  private int endOfLine(int from) {
    int at = from;
    while (at < end && bytes[at] != '\n') {
      at++;
    }
    return at;
  }

  /** Returns the line of a place with a caret under it, if the place lies in this source. */
  Optional<String> excerpt(FileLocation place) {
    if (isBytecode()) {
      return Optional.empty();
    }
    int lineStart = start;
    for (int line = firstLine; line < place.line() && lineStart <= end; line++) {
      lineStart = endOfLine(lineStart) + 1;
    }
    if (!place.file().value().equals(name) || place.line() < firstLine || lineStart > end) {
      return Optional.empty();
    }
    int lineEnd = endOfLine(lineStart);
    int caret = lineStart + Math.min(Math.max(place.column() - 1, 0), lineEnd - lineStart);
    int from = Math.max(lineStart, caret - MOST_BEFORE_CARET);
    int to = caret + Math.min(lineEnd - caret, MOST_AFTER_CARET);
    String before = (from > lineStart ? "..." : "") + printable(from, caret);
    String after = printable(caret, to).stripTrailing() + (to < lineEnd ? "..." : "");
    return Optional.of(before + after + "\n" + before.replaceAll("[^\t]", " ") + "^");
  }

  /** Keeps a file's control characters from acting on the terminal that shows the error. */
  private String printable(int from, int to) {
    return new String(bytes, from, to - from, UTF_8).replaceAll("[\\p{Cc}&&[^\t]]", " ");
  }
}
