package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.number.FloatFormat;

/** The type {@code f32}. */
@Eq
public final class Float32Type extends FloatType {
  /** The only instance. */
  public static final Float32Type VALUE = new Float32Type();

  private Float32Type() {
    super(FloatFormat.F32);
  }
}
