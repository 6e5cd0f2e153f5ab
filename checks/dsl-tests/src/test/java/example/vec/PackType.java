package example.vec;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Type;
import dev.irdl.check.Range;

/** A vector of up to 32 lanes. */
@AttrDef(name = "pack", format = "`<` $size `x` $lane `>`")
public abstract class PackType implements Type {
  @Range(min = 0, max = 32)
  public abstract long size();

  @Lane
  public abstract Type lane();

  /** Returns the type of a vector of two. */
  @Factory
  static PackType pairOf(Type lane) {
    return Vec.packType(2, lane);
  }
}
