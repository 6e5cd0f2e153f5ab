package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.spi.attribute.SoleAttribute;

/** The attribute {@code unit}, which means something by being present. */
@Eq
public final class UnitAttr extends SoleAttribute {
  /** The only instance. */
  public static final UnitAttr VALUE = new UnitAttr();

  private UnitAttr() {
    super("unit");
  }
}
