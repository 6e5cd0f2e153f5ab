package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.Optional;

/** Refers to a buffer through another memory space. */
@OpDef(
    name = "memory_space_cast",
    traits = Pure.class,
    format = "$source attr-dict `:` type($source) `to` type($result)")
public abstract class MemorySpaceCastOp extends Operation
    implements BufferView, Foldable, NamesResults {
  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The same buffer. */
  @Result
  @Base(BaseMemRefType.class)
  public abstract Value result();

  /** Refers to a buffer through a memory space, or through the default one. */
  @Factory
  static Value memorySpaceCast(IrBuilder builder, Value source, Optional<Attribute> memorySpace) {
    return MemRef.memorySpaceCast(
        builder, source, MemRefValues.baseTypeOf(source).withMemorySpace(memorySpace));
  }

  @Override
  public String resultName(int index) {
    return "memspacecast";
  }

  @Override
  protected void verify(Verification check) {
    BaseMemRefType from = MemRefValues.baseTypeOf(source());
    BaseMemRefType to = MemRefValues.baseTypeOf(result());
    check.require(
        from.withMemorySpace(to.memorySpace()).equals(to),
        "can change only the memory space, but turns %s into %s",
        from,
        to);
  }

  @Override
  public Fold fold() {
    return source().getType().equals(result().getType()) ? Fold.to(source()) : Fold.none();
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return source().getDefiningOp() instanceof MemorySpaceCastOp first
        && CastPatterns.setOperand(this, 0, first.source(), rewriter);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
