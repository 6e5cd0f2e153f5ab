package dev.irdl.ir;

/**
 * The base of interfaces that op classes implement, so that a pass can ask {@code op instanceof}
 * one and know nothing of the dialect.
 */
public interface OpInterface {
  /** Returns this as an op. */
  default Operation asOperation() {
    return (Operation) this;
  }
}
