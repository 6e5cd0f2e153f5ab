package dev.irdl.ir;

import dev.irdl.attribute.Verification;

/** The op ends a block. Every op that has successors is one. */
public class Terminator implements Trait {
  /** Creates the trait. */
  public Terminator() {}

  @Override
  public void verify(Operation op, Verification check) {
    check.require(op.getNext() == null, "must be the last op in its block");
  }
}
