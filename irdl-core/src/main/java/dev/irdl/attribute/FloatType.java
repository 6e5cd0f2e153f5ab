package dev.irdl.attribute;

import java.util.List;
import dev.irdl.number.FloatFormat;
/** A floating-point type. The four everyday ones have classes of their own, for constraints. */
public sealed class FloatType extends SoleAttribute implements Type permits BFloat16Type, Float16Type, Float32Type, Float64Type {
  private final FloatFormat format;

  FloatType(FloatFormat format) {
    super(format.keyword(), true);
    this.format = format;
  }

  /** Returns the type of a format. */
  public static FloatType of(FloatFormat format) { return Instances.BY_FORMAT[format.ordinal()]; }

  /** Returns how the values are encoded. */
  public final FloatFormat format() { return format; }

  /** Returns the number of bits. */
  public final int width() { return format.width(); }

  /** Kept apart so that initialising this class never waits for a subclass. */
  private static final class Instances {
    static final FloatType[] BY_FORMAT = new FloatType[FloatFormat.values().length];

    static {
      for (FloatFormat format : FloatFormat.values()) { BY_FORMAT[format.ordinal()] = new FloatType(format); }
      for (FloatType type : List.of(BFloat16Type.VALUE, Float16Type.VALUE, Float32Type.VALUE, Float64Type.VALUE)) {
        BY_FORMAT[type.format.ordinal()] = type;
      }
    }
  }
}
