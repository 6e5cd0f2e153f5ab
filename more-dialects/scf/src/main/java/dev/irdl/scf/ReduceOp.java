package dev.irdl.scf;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.RegionDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.YieldsToParent;
import java.util.List;

/** Ends the body of a {@link ParallelOp}, and says how this iteration adds to each result. */
@OpDef(
    name = "reduce",
    traits = {YieldsToParent.class, RecursiveEffects.class},
    format = "(`(` $values^ `:` type($values) `)` $reductions) : (` `)? attr-dict")
@HasParent(ParallelOp.class)
public abstract class ReduceOp extends Operation {
  /** What this iteration offers for each result of the loop. */
  @Operand
  public abstract List<Value> values();

  /** For each value, a region that combines two of its type into one, in any order. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = ReduceReturnOp.class)
  public abstract List<Region> reductions();

  /** Inserts an {@code scf.reduce} that has an empty block with two arguments for each value. */
  @Factory("reduce")
  static ReduceOp create(IrBuilder builder, List<? extends Value> values) {
    List<Region> regions =
        values.stream()
            .map(value -> new Region(new Block(List.of(value.getType(), value.getType()))))
            .toList();
    return Scf.reduceBuilder(values).reductions(regions).insert(builder);
  }

  /** Inserts an {@code scf.reduce}, as the overload that takes a list does. */
  @Factory("reduce")
  static ReduceOp create(IrBuilder builder, Value... values) {
    return create(builder, List.of(values));
  }

  @Override
  protected void verify(Verification check) {
    List<Type> types = getOperandTypes();
    check.require(
        types.size() == getRegionCount(),
        "has %s values, but %s regions to reduce them",
        types.size(),
        getRegionCount());
    for (int i = 0; i < types.size(); i++) {
      Type type = types.get(i);
      check.require(
          getRegion(i).getEntry().getArgumentTypes().equals(List.of(type, type)),
          "needs two arguments of type %s in region #%s",
          type,
          i);
    }
    if (getParentOp() instanceof ParallelOp loop) {
      check.require(
          types.equals(loop.getResultTypes()),
          "reduces %s, but the loop's results are %s",
          types,
          loop.getResultTypes());
    }
  }
}
