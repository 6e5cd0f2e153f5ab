package dev.irdl.ir;

/**
 * The base of the interfaces that let a pass work on an op without knowing its dialect. An op's
 * class implements one, and a pass calls {@link Operation#as}.
 */
public interface OpInterface {
  /**
   * Returns this as an op. A model that was {@linkplain OpDefinition.Builder#model given to a
   * definition} is not the op itself, and overrides this if its callers need it.
   */
  default Operation asOperation() {
    return (Operation) this;
  }
}
