package dev.irdl.spi.attribute;

import dev.irdl.annotation.Eq;

/** Holds the place of an optional parameter that was left out. It has no text. */
@Eq
public final class AbsentAttr extends SoleAttribute {
  /** The only instance. */
  public static final AbsentAttr VALUE = new AbsentAttr();

  private AbsentAttr() {
    super("absent");
  }

  @Override
  public String toString() {
    return "nothing";
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    throw new IllegalArgumentException(
        "'builtin.absent' has no text; the attribute that holds it needs a @Print method");
  }
}
