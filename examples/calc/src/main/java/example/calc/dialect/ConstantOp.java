package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;

/** Yields a number that is known at compile time. */
@OpDef(name = "constant", format = "$value attr-dict")
public abstract class ConstantOp extends Operation implements ConstantLike {
  @Property
  public abstract ComplexAttr value();

  @Result
  @Num
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return value();
  }
}
