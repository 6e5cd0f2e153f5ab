package dev.irdl.spi.assembly;

import dev.irdl.ir.Trait;

/** The op's syntax reads equal text as equal ops, and writes equal ops alike, even where it runs the dialect's own code. */
public final class PureSyntax implements Trait {
  /** Creates the trait. */
  public PureSyntax() {}
}
