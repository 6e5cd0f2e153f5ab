package dev.irdl.trait;

import dev.irdl.ir.Trait;

/** The op's regions have one block each, which needs no terminator. */
public final class NoTerminator implements Trait {
  /** Creates the trait. */
  public NoTerminator() {}
}
