package dev.irdl.attribute;

/**
 * How a {@code verify} hook reports a fault. The library adds the location and the name of what is
 * being verified, so a message reads like "needs 2 indices, but has 3".
 */
public final class Verification {
  /** The instance to pass when calling a hook. */
  public static final Verification INSTANCE = new Verification();

  private Verification() {}

  /** Fails unless the condition holds. Each {@code %s} in the message stands for an argument. */
  public void require(boolean condition, String message, Object... arguments) {
    if (!condition) {
      throw error(message, arguments);
    }
  }

  /** Returns the exception to throw. Each {@code %s} in the message stands for an argument. */
  public IllegalArgumentException error(String message, Object... arguments) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Object argument : arguments) {
      int at = message.indexOf("%s", done);
      if (at < 0) {
        break;
      }
      text.append(message, done, at).append(argument);
      done = at + 2;
    }
    return new IllegalArgumentException(text.append(message, done, message.length()).toString());
  }
}
