package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** Yields a buffer with the promise that its address is aligned. */
@OpDef(
    name = "assume_alignment",
    traits = Pure.class,
    format = "$memref `,` $alignment attr-dict `:` type($memref)")
public abstract class AssumeAlignmentOp extends Operation
    implements BufferView, Foldable, NamesResults {
  @Var
  @Base(MemRefType.class)
  @interface T {}

  /** The buffer. */
  @Operand
  @T
  public abstract Value memref();

  /** The number of bytes that its address is a multiple of. */
  @Property
  @Alignment
  public abstract int alignment();

  /** The same buffer. */
  @Result
  @T
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "assume_align";
  }

  @Override
  public Fold fold() {
    return memref().getDefiningOp() instanceof AssumeAlignmentOp first
            && first.alignment() == alignment()
        ? Fold.to(memref())
        : Fold.none();
  }

  @Override
  public Value viewed() {
    return memref();
  }
}
