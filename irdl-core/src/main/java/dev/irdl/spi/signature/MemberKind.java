package dev.irdl.spi.signature;

import java.util.Locale;

/** The part that a member plays. */
public enum MemberKind {
  /** Values that an op uses. */
  OPERAND,
  /** Values that an op defines. */
  RESULT,
  /** Constant data that an op keeps in a slot of its own. */
  PROPERTY,
  /** Constant data that an op keeps in its attribute dictionary. */
  ATTRIBUTE,
  /** Regions that an op holds. */
  REGION,
  /** Blocks that an op can branch to. */
  SUCCESSOR,
  /** Constant data of a type or an attribute. */
  PARAMETER;

  /** Returns whether members of this kind hold an attribute. */
  public boolean isConstant() {
    return this == PROPERTY || this == ATTRIBUTE || this == PARAMETER;
  }

  /** Returns whether members of this kind hold values, which have types. */
  public boolean isTyped() {
    return this == OPERAND || this == RESULT;
  }

  /** Returns the word that messages use. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
