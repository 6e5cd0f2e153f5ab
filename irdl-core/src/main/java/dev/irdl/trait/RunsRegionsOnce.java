package dev.irdl.trait;

import dev.irdl.ir.Trait;

/** Each time the op runs, it runs each of its regions at most once, as an {@code if} does. */
public final class RunsRegionsOnce implements Trait {
  /** Creates the trait. */
  public RunsRegionsOnce() {}
}
