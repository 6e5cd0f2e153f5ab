package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.I1;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.VariableSlot;
import java.util.List;
import java.util.Optional;

/** Writes one element. */
@OpDef(name = "store", format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")
public abstract class StoreOp extends Operation implements HasEffects, VariableSlot.Store {
  @Var
  @interface Element {}

  /** The new element. */
  @Operand
  @Element
  public abstract Value value();

  /** The buffer. */
  @Operand
  @Base(MemRefType.class)
  @ElementsOf(Element.class)
  public abstract Value memref();

  /** One index for each dimension. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** Whether the element is not worth keeping in a cache. */
  @Property(storage = I1.class, defaultValue = "false", storeDefault = false)
  public abstract boolean nontemporal();

  /** The number of bytes that the element's address is a multiple of. */
  @Property
  @Alignment
  public abstract Optional<Long> alignment();

  /** Writes the element at these indices. */
  @Factory
  static StoreOp store(IrBuilder builder, Value value, Value memref, Value... indices) {
    return MemRef.store(builder, value, memref, List.of(indices));
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }

  @Override
  public Value accessed() {
    return memref();
  }

  @Override
  public List<Value> accessedElement() {
    return MemRefValues.hasOneElement(memref()) ? List.of() : indices();
  }

  @Override
  public Value stored() {
    return value();
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(memref(), indices(), check);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return CastPatterns.bypass(this, 1, rewriter);
  }
}
