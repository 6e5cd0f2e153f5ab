package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.trait.Pure;
import java.util.List;

/** Continues at the block whose address it is given. */
@OpDef(
    name = "indirectbr",
    traits = Pure.class,
    format =
        """
        $address `:` qualified(type($address)) `,`
        custom<Destinations>($destinations, $arguments, type($arguments)) attr-dict
        """)
public abstract class IndirectBrOp extends Operation {
  /** The result of a {@link BlockAddressOp}. */
  @Operand
  @Pointer
  public abstract Value address();

  /** All blocks that the address may be of. */
  @SuccessorDef(operands = "arguments")
  public abstract List<Block> destinations();

  /** For each block, the values for its arguments. */
  @Operand(segments = "indbr_operand_segments")
  public abstract List<List<Value>> arguments();
}
