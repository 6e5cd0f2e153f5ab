package dev.irdl.builtin.shape;

import dev.irdl.annotation.OpBase;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Speculatable;
import java.util.OptionalInt;

/** An op that yields the size of one dimension of a shaped value, as {@code memref.dim} does. */
@OpBase(
    traits = {NoMemoryEffect.class, DimensionQuery.NeedsDimensions.class},
    format = "attr-dict $source `,` $index `:` type($source)")
public interface DimensionQuery extends Foldable, NamesResults, Speculatable {
  /** Returns the shaped value. */
  Value source();

  /** Returns the number of the dimension. */
  Value index();

  /** Returns the number of the dimension, if it is a constant that is known to be in range. */
  default OptionalInt dimension() {
    long index = Match.integer(index()).orElse(-1);
    return source().getType() instanceof ShapedType type
            && type.hasRank()
            && index >= 0
            && index < type.rank()
        ? OptionalInt.of((int) index)
        : OptionalInt.empty();
  }

  @Override
  default String resultName(int index) {
    return "dim";
  }

  @Override
  default boolean isSpeculatable() {
    return dimension().isPresent();
  }

  @Override
  default Fold fold() {
    int dimension = dimension().orElse(-1);
    if (dimension < 0) {
      return Fold.none();
    }
    long size = ((ShapedType) source().getType()).dimSize(dimension);
    if (Sizes.isDynamic(size)) {
      IndexList shape = HasResultShape.of(source());
      if (shape == null) {
        return Fold.none();
      }
      IndexList.Entry stated = shape.entries().get(dimension);
      if (stated.value() != null) {
        return Fold.to(stated.value());
      }
      size = stated.constant();
    }
    return Fold.to(IntegerAttr.of(size, Types.INDEX));
  }

  /** Refuses a source of rank 0. */
  final class NeedsDimensions implements Trait {
    /** Creates the trait. */
    public NeedsDimensions() {}

    @Override
    public void verify(Operation op, Verification check) {
      if (((DimensionQuery) op).source().getType() instanceof ShapedType type
          && type.hasRank()
          && type.rank() == 0) {
        throw check.error("asks for a dimension of %s, which has none", type);
      }
    }
  }
}
