package dev.irdl.rewrite;

import dev.irdl.ir.Operation;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A rewrite that applies to the ops of one class or interface. */
public final class Pattern {
  private final Class<?> opClass;
  private final @Nullable String name;
  private final BiPredicate<Object, Rewriter> rewrite;

  private Pattern(Class<?> opClass, @Nullable String name, BiPredicate<Object, Rewriter> rewrite) {
    this.opClass = opClass;
    this.name = name;
    this.rewrite = rewrite;
  }

  /**
   * Returns a pattern for the ops that can be seen {@linkplain Operation#as as} a class. The
   * rewrite makes all its changes through the rewriter, which inserts before the op and with its
   * location. It returns true if it changed anything, and must change nothing if it returns false.
   */
  @SuppressWarnings("unchecked") // The rewrite is only given what is of its class.
  public static <O> Pattern on(Class<O> opClass, BiPredicate<? super O, Rewriter> rewrite) {
    return new Pattern(opClass, null, (BiPredicate<Object, Rewriter>) rewrite);
  }

  /** Returns this pattern with a name for messages. */
  public Pattern named(String newName) {
    return new Pattern(opClass, newName, rewrite);
  }

  /** Returns the name for messages. */
  public String name() {
    return name != null ? name : "a pattern on " + opClass.getSimpleName();
  }

  /** Returns whether an op is of this pattern's class. */
  public boolean appliesTo(Operation op) {
    return op.as(opClass).isPresent();
  }

  /**
   * Tries the rewrite on an op of this pattern's class, and returns whether it changed anything.
   */
  public boolean tryRewrite(Operation op, Rewriter rewriter) {
    return rewrite.test(opClass.isInterface() ? op.as(opClass).orElseThrow() : op, rewriter);
  }

  @Override
  public String toString() {
    return name();
  }
}
