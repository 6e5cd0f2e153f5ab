package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.number.FloatValue;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.math.RoundingMode;
import java.util.List;

/** A floating-point constant. Constants are equal when their bits are. */
public final class FloatAttr extends CoreAttribute implements TypedAttr {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("float", FloatAttr.class);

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
    return intern(new FloatAttr(value));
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
  protected int contentHash() {
    return value.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof FloatAttr that && value.equals(that.value);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    boolean isHex = out.real(value);
    suffix.print(out, type(), !isHex && type().equals(Types.F64));
  }

  @Override
  public List<Attribute> getParameters() {
    return List.of(type());
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    FloatType other = Parts.narrow(parameters.get(0), FloatType.class);
    if (!value.isNaN() && !value.isExactIn(other.format())) {
      throw new InvalidIrException(other + " cannot hold " + this + " exactly");
    }
    return of(value.convert(other.format(), RoundingMode.HALF_EVEN));
  }
}
