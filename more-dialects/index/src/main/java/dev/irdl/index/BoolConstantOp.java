package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;

/** A truth value that is known beforehand, as a comparison folds to. */
@OpDef(name = "bool.constant", format = "attr-dict $value")
public abstract class BoolConstantOp extends Operation implements ConstantLike, NamesResults {
  /** The truth value. */
  @Property(storage = I1.class)
  public abstract boolean value();

  /** The constant as a value. */
  @Result
  @I1
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return IntegerAttr.of(value());
  }

  @Override
  public String resultName(int index) {
    return String.valueOf(value());
  }
}
