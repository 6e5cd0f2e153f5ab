package example.calc.dialect;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** A complex number that is known at compile time. */
@AttrDef(name = "complex")
public abstract class ComplexAttr implements Attribute {
  /** The real part. */
  public abstract float re();

  /** The imaginary part. */
  public abstract float im();
}
