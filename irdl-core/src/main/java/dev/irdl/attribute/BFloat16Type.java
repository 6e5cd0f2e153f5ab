package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.number.FloatFormat;

/** The type {@code bf16}. */
@Eq
public final class BFloat16Type extends FloatType {
  /** The only instance. */
  public static final BFloat16Type VALUE = new BFloat16Type();

  private BFloat16Type() {
    super(FloatFormat.BF16);
  }
}
