package dev.irdl.trait;

import dev.irdl.ir.Terminator;

/**
 * The op is a terminator that hands all its operands to an op around it. That need not be the
 * nearest one: see {@link YieldsToParent}.
 */
public final class ReturnLike extends Terminator {
  /** Creates the trait. */
  public ReturnLike() {}
}
