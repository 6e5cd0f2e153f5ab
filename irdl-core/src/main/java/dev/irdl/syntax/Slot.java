package dev.irdl.syntax;

/**
 * Where the parse method of a {@code custom} directive puts one member. A slot that is left unset
 * means an absent or empty member.
 *
 * @param <T> the member's Java type
 */
@FunctionalInterface
public interface Slot<T> {
  /** Gives the member its value. */
  void set(T value);
}
