package dev.irdl.attribute;

import dev.irdl.number.FloatValue;

/** A floating-point constant. Constants are equal when their bits are. */
public final class FloatAttr extends CoreAttribute implements TypedAttr {
  private static final AttrDefinition DEFINITION = new CoreDefinition("float", false);

  private final FloatValue value;

  private FloatAttr(FloatValue value) {
    this.value = value;
  }

  /** Returns the constant of a type that is nearest to the value. */
  public static FloatAttr of(double value, FloatType type) {
    return of(FloatValue.of(type.format(), value));
  }

  /** Returns the constant with exactly these bits. */
  public static FloatAttr of(FloatValue value) {
    return Interner.intern(new FloatAttr(value));
  }

  /** Returns the exact value. */
  public FloatValue value() {
    return value;
  }

  /** Returns the nearest double. */
  public double doubleValue() {
    return value.toDouble();
  }

  @Override
  public FloatType type() {
    return FloatType.of(value.format());
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  int contentHash() {
    return value.hashCode();
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return other instanceof FloatAttr that && value.equals(that.value);
  }
}
