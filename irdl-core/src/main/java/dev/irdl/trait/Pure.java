package dev.irdl.trait;

/** The op has no effects and is defined for all operands, so it can also be run speculatively. */
public class Pure extends NoMemoryEffect {
  /** Creates the trait. */
  public Pure() {}
}
