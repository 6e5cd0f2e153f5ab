package dev.irdl.attribute;

/**
 * Says on purpose that an op, a type or an attribute is not valid. The parser and the verifier
 * report its message as an error in the input, and add the location. They take any other exception
 * from a dialect's code for a bug in that dialect.
 *
 * <pre>{@code
 * if (lanes <= 0) {
 *   throw new InvalidIrException("needs at least one lane");
 * }
 * }</pre>
 */
public final class InvalidIrException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates an exception whose message is in lower case, with no full stop. */
  public InvalidIrException(String message) {
    super(message);
  }

  /** Creates an exception that adds to the message of another. */
  public InvalidIrException(String message, Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
