package dev.irdl.builtin;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;

/** A complex number whose two parts are integers or floats: {@code complex<f32>}. */
@AttrDef(name = "complex", keyword = "complex")
public abstract class ComplexType implements Type {
  /** Returns the type of the real part and of the imaginary part. */
  @AnyOf({IntegerType.class, FloatType.class})
  public abstract Type elementType();

  /** Returns the type whose parts have this type. */
  public static ComplexType of(Type elementType) {
    return Builtin.complexType(elementType);
  }
}
