package dev.irdl.ir;

import dev.irdl.attribute.Verification;

/**
 * Something that is true of every op of a kind. Passes ask for traits by class, so a subclass
 * implies its superclass.
 */
public interface Trait {
  /** Checks an op that has this trait. By then every op satisfies its members' constraints. */
  default void verify(Operation op, Verification check) {}
}
