package example.cmath;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** A complex number, such as {@code !cmath.complex<f32>}. */
@AttrDef(name = "complex")
public abstract class ComplexType implements Type {
  /** The type of its two parts. */
  @Real
  public abstract Type element();
}
