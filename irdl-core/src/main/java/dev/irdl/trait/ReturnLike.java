package dev.irdl.trait;

import dev.irdl.ir.Terminator;

/** The op is a terminator that hands all its operands to the op around it. */
public final class ReturnLike extends Terminator {
  /** Creates the trait. */
  public ReturnLike() {}
}
