package dev.irdl.attribute;

/**
 * How a {@code verify} hook reports a fault. The library adds the location and the name of what is
 * being verified, so a message reads like "needs 2 indices, but has 3".
 */
public final class Verification {
  /** The instance to pass when calling a hook. */
  public static final Verification INSTANCE = new Verification();

  private Verification() {}

  /** Fails unless the condition holds, with a message as {@link #error} makes it. */
  public void require(boolean condition, String message, Object... arguments) {
    if (!condition) {
      throw error(message, arguments);
    }
  }

  /**
   * Returns the exception to throw. Each {@code %s} or {@code %d} in the message stands for an
   * argument, and any that are left over follow it.
   */
  public InvalidIrException error(String message, Object... arguments) {
    String[] pieces = message.split("%[sd]", arguments.length + 1);
    StringBuilder text = new StringBuilder(pieces[0]);
    for (int i = 0; i < arguments.length; i++) {
      if (i + 1 < pieces.length) {
        text.append(arguments[i]).append(pieces[i + 1]);
      } else {
        text.append(' ').append(arguments[i]);
      }
    }
    return new InvalidIrException(text.toString());
  }
}
