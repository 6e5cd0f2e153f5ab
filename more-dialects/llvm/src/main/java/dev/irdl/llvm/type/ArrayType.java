package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.llvm.internal.Unsigned64;

/** A fixed number of values of one type, one after another: {@code !llvm.array<4 x i32>}. */
@AttrDef(name = "array", format = "`<` $size `x` custom<Nested>($elementType) `>`")
public abstract class ArrayType implements Type {
  /** The number of elements. */
  @Parameter(storage = Unsigned64.class)
  public abstract long size();

  /** The type of each element. */
  public abstract Type elementType();

  @Override
  public void verify(Verification check) {
    LlvmTypes.requireElement(elementType(), check);
  }
}
