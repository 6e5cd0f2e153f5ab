package dev.irdl.affine.internal.rules;

/** What a value may stand for in a map. */
public enum Role {
  /** A symbol or a dimension. */
  SYMBOL,
  /** Only a dimension. */
  DIMENSION,
  /** It depends on what an unregistered op is, so no use is refused. */
  UNKNOWN,
  /** Neither. */
  NONE
}
