package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.number.FloatFormat;

/** The type {@code f64}. */
@Eq
public final class Float64Type extends FloatType {
  /** The only instance. */
  public static final Float64Type VALUE = new Float64Type();

  private Float64Type() {
    super(FloatFormat.F64);
  }
}
