package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.affine.internal.maps.Extreme;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Speculatable;
import java.util.List;
import java.util.OptionalLong;

/** An op that computes an index from the results of a map. */
@OpBase(traits = NoMemoryEffect.class)
public abstract class MapOp extends Operation implements Foldable, Speculatable, HasIntegerRanges {
  /** What is computed. */
  @Property
  public abstract AffineMapAttr map();

  /** Changes the map. */
  public abstract void setMap(AffineMapAttr map);

  /** A value for each dimension of the map, and then one for each symbol. */
  @Operand
  @Index
  public abstract List<Value> inputs();

  /** The outcome. */
  @Result
  @Index
  public abstract Value result();

  /** Returns the map with its operands. */
  public AppliedMap applied() {
    return new AppliedMap(map().map(), inputs());
  }

  /** Returns which result counts where there are several. */
  Extreme extreme() {
    return Extreme.LEAST;
  }

  @Override
  protected void verify(Verification check) {
    check.require(!applied().results().isEmpty(), "needs a map with a result");
  }

  @Override
  public boolean isSpeculatable() {
    return Evaluation.isAlwaysDefined(map().map());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    return extreme().range(applied(), ranges);
  }

  @Override
  public Fold fold() {
    OptionalLong constant = extreme().constant(applied(), Match::constant);
    return constant.isPresent()
        ? Fold.to(IntegerAttr.of(constant.getAsLong(), Types.INDEX))
        : Fold.none();
  }
}
