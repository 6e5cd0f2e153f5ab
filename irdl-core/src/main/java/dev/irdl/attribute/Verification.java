package dev.irdl.attribute;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a {@code verify} hook reports a fault. The library adds the location and the name of what is
 * being verified, so a message reads like "needs 2 indices, but has 3".
 */
public final class Verification {
  /** The instance to pass when calling a hook. */
  public static final Verification INSTANCE = new Verification(null);

  private final @Nullable Map<Class<?>, Object> shared;

  private Verification(@Nullable Map<Class<?>, Object> shared) {
    this.shared = shared;
  }

  /** Returns an instance for one thread to check many ops with, while the IR does not change. */
  public static Verification forOneRun() {
    return new Verification(new HashMap<>());
  }

  /**
   * Returns the object of a class that the hooks of ops share during one run of the verifier, and
   * creates it on first use. A hook that looks far beyond its op keeps its findings there, so that
   * checking all ops takes linear time. {@link #INSTANCE} creates a new one each time.
   */
  public <T> T shared(Class<T> kind, Supplier<? extends T> create) {
    return shared == null
        ? create.get()
        : kind.cast(shared.computeIfAbsent(kind, k -> create.get()));
  }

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
