package dev.irdl.memref;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.MemRefType;
import dev.irdl.check.Index;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import dev.irdl.trait.HasEffects;
import java.util.List;
import java.util.function.BiFunction;

/** Reads an element and writes back what its body makes of it, all in one step. */
@OpDef(
    name = "generic_atomic_rmw",
    format = "$memref `[` $indices `]` `:` type($memref) $body attr-dict")
public abstract class GenericAtomicRmwOp extends Operation implements HasEffects {
  @Var
  @AnyOf({SignlessInteger.class, FloatType.class})
  @interface Element {}

  /** The buffer. */
  @Operand
  @Base(MemRefType.class)
  @ElementsOf(Element.class)
  public abstract Value memref();

  /** The element's indices. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** The element as it was read. */
  @Result
  @Element
  public abstract Value result();

  /** Takes the old element and yields the new one. It may run many times, so it has no effects. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = Element.class,
      terminator = AtomicYieldOp.class)
  public abstract Region body();

  /** Updates an element atomically. The function builds the new element from the old one. */
  @Factory
  static Value genericAtomicRmw(
      IrBuilder builder,
      Value memref,
      List<Value> indices,
      BiFunction<IrBuilder, Value, Value> update) {
    Block block = new Block();
    IrBuilder inside = IrBuilder.atEnd(block);
    inside.setLocation(builder.location());
    Value old = block.addArgument(MemRefValues.typeOf(memref).elementType(), builder.location());
    MemRef.atomicYield(inside, update.apply(inside, old));
    return MemRef.genericAtomicRmwBuilder(memref, indices)
        .body(new Region(block))
        .insert(builder)
        .result();
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()), Effect.write(memref()));
  }

  @Override
  protected void verify(Verification check) {
    for (Operation op : body().getEntry()) {
      check.require(
          Effects.isEffectFree(op), "cannot hold '%s', which may have effects", op.getName());
    }
  }
}
