package dev.irdl.dsl.kit;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Not;
import dev.irdl.attribute.Type;
import dev.irdl.check.Range;

/** A vector of up to 32 elements. */
@AttrDef(name = "vec", format = "`<` $size `x` $element `>`")
public abstract class VecType implements Type {
  @Range(min = 0, max = 32)
  public abstract long size();

  @Not(VecType.class)
  public abstract Type element();

  /** Returns a vector of two. */
  @Factory
  static VecType pair(Type element) {
    return Kit.vecType(2, element);
  }

  /** Has the name that generated code would otherwise take. */
  public static VecType create(long size, Type element) {
    return Kit.vecType(size, element);
  }
}
