package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Asks for memory to be brought into a cache. */
@OpDef(name = "intr.prefetch")
public abstract class PrefetchOp extends Operation {
  /** The address. */
  @Operand
  @Pointer
  public abstract Value address();

  /** One if it will be written, and zero if it will be read. */
  @Property(name = "rw")
  public abstract int forWriting();

  /** How long it should stay, from 0 to 3. */
  @Property(name = "hint")
  public abstract int locality();

  /** One for the cache of data, and zero for that of instructions. */
  @Property(name = "cache")
  public abstract int isData();
}
