package dev.irdl.spi.signature;

/** The definition of a type or an attribute that declares its parameters. */
public interface HasSignature {
  /** Returns the parameters with their constraints. */
  Signature signature();
}
