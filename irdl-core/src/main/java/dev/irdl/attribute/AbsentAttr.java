package dev.irdl.attribute;

import dev.irdl.annotation.Eq;

/** Holds the place of an optional parameter that was left out. It has no text. */
@Eq
public final class AbsentAttr extends SoleAttribute {
  /** The only instance. */
  public static final AbsentAttr VALUE = new AbsentAttr();

  private AbsentAttr() {
    super("absent", false);
  }

  @Override
  public String toString() {
    return "nothing";
  }
}
