package dev.irdl.dsl.kit;

/** An enum with no annotation. */
public enum Side {
  LEFT,
  RIGHT
}
