package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.number.FloatFormat;

/** The type {@code f16}. */
@Eq
public final class Float16Type extends FloatType {
  /** The only instance. */
  public static final Float16Type VALUE = new Float16Type();

  private Float16Type() {
    super(FloatFormat.F16);
  }
}
