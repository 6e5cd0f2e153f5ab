package dev.irdl.attribute;

import static java.util.Objects.requireNonNull;

import dev.irdl.number.FloatFormat;
import dev.irdl.spi.attribute.SoleAttribute;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A floating-point type. The four everyday ones have classes of their own, for constraints. */
public sealed class FloatType extends SoleAttribute implements Type
    permits BFloat16Type, Float16Type, Float32Type, Float64Type {
  private final FloatFormat format;

  FloatType(FloatFormat format) {
    super(format.keyword());
    this.format = format;
  }

  /** Returns the type of a format. */
  public static FloatType of(FloatFormat format) {
    return requireNonNull(Instances.BY_FORMAT.get(format));
  }

  /** Returns how the values are encoded. */
  public final FloatFormat format() {
    return format;
  }

  /** Returns the number of bits. */
  public final int width() {
    return format.width();
  }

  /** Kept apart so that initialising this class never waits for a subclass. */
  private static final class Instances {
    static final Map<FloatFormat, FloatType> BY_FORMAT = new EnumMap<>(FloatFormat.class);

    static {
      for (FloatFormat format : FloatFormat.values()) {
        BY_FORMAT.put(format, new FloatType(format));
      }
      for (FloatType type :
          List.of(BFloat16Type.VALUE, Float16Type.VALUE, Float32Type.VALUE, Float64Type.VALUE)) {
        BY_FORMAT.put(type.format, type);
      }
    }
  }
}
