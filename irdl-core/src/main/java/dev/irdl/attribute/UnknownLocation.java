package dev.irdl.attribute;

import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.SoleAttribute;
import dev.irdl.spi.attribute.TypeSuffix;

/** The location {@code loc(unknown)}. */
final class UnknownLocation extends SoleAttribute implements Location {
  static final UnknownLocation VALUE = new UnknownLocation();

  private UnknownLocation() {
    super("unknown_loc");
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("unknown");
  }
}
