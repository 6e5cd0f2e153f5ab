package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;

/** Makes an integer wider, with zeros. */
@OpDef(
    name = "zext",
    format = "(`nneg` $nonNeg^)? $value attr-dict `:` type($value) `to` type($result)")
public abstract class ZExtOp extends ExtendOp implements Foldable {
  /** Whether the result is poison if the operand's top bit is set. */
  @Property(name = "nonNeg")
  public abstract boolean isNonNegative();

  @Override
  public Fold fold() {
    return foldInteger(IntegerAttr::unsignedValue);
  }
}
