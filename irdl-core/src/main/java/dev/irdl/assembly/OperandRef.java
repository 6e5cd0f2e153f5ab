package dev.irdl.assembly;

/**
 * An operand as it is written, whose type is not known yet. {@link OpParser#resolve} turns it into
 * a value. It may be used only while its op is being parsed.
 */
public interface OperandRef {
  /** Returns where it is written. */
  int position();
}
