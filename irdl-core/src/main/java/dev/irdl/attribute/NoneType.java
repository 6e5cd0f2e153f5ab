package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.spi.attribute.SoleAttribute;

/** The type {@code none}, which holds nothing. */
@Eq
public final class NoneType extends SoleAttribute implements Type {
  /** The only instance. */
  public static final NoneType VALUE = new NoneType();

  private NoneType() {
    super("none");
  }
}
