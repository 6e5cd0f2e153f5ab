package dev.irdl.internal.text.read;

import dev.irdl.assembly.OperandRef;

/**
 * Where a name such as {@code %x} or {@code ^bb1} is in the source. Instances are reused, since
 * there is one for every operand in the file.
 */
final class NameToken implements OperandRef {
  int start;
  int end;

  /** The {@link SliceMap} digest of all but the first character. */
  long digest;

  /** The number after a use's '#', or how many results a definition stands for. */
  int number;

  @Override
  public int position() {
    return start;
  }
}
