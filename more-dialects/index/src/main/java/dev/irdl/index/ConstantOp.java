package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;

/** An index that is known beforehand. */
@OpDef(name = "constant", format = "attr-dict $value")
public abstract class ConstantOp extends Operation implements ConstantLike, NamesResults {
  /** The number, of which a narrow target takes the low bits. */
  @Property(storage = Index.class)
  public abstract long value();

  /** The constant as a value. */
  @Result
  @Index
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return IntegerAttr.of(value(), Types.INDEX);
  }

  @Override
  public String resultName(int index) {
    return "idx" + value();
  }
}
