package dev.irdl.spi.format;

/** Thrown for a format that is malformed, or that does not fit its op or attribute. */
public final class FormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int offset;

  /** Creates an exception for an error at an offset of a format. */
  public FormatException(int offset, String message) {
    super(message);
    this.offset = offset;
  }

  /** Returns the message, followed by the format's line and a caret under the error. */
  public String render(String format) {
    int at = Math.min(offset, format.length());
    int lineStart = format.lastIndexOf('\n', at - 1) + 1;
    int lineEnd = format.indexOf('\n', at);
    return getMessage()
        + "\n  "
        + format.substring(lineStart, lineEnd < 0 ? format.length() : lineEnd)
        + "\n  "
        + " ".repeat(at - lineStart)
        + "^";
  }
}
