package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.I1;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.metadata.LoopAnnotationAttr;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.ConditionalBranch;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RegionBranch;
import java.util.List;
import java.util.Optional;

/** Continues at the first of two blocks if a condition holds, and else at the second. */
@OpDef(
    name = "cond_br",
    traits = Pure.class,
    format =
        """
        $condition (`weights` `(` $branch_weights^ `)`)? `,`
        $thenBlock (`(` $thenArguments^ `:` type($thenArguments) `)`)? `,`
        $elseBlock (`(` $elseArguments^ `:` type($elseArguments) `)`)? attr-dict
        """)
public abstract class CondBrOp extends Operation implements ConditionalBranch, HasBranchWeights {
  /** The condition. */
  @Operand
  @I1
  public abstract Value condition();

  /** The first block. */
  @SuccessorDef(operands = "thenArguments")
  public abstract Block thenBlock();

  /** The values for that block's arguments. */
  @Operand
  @LlvmType
  public abstract List<Value> thenArguments();

  /** The second block. */
  @SuccessorDef(operands = "elseArguments")
  public abstract Block elseBlock();

  /** The values for that block's arguments. */
  @Operand
  @LlvmType
  public abstract List<Value> elseArguments();

  /** What is known of the loop that this branch closes. */
  @Property(name = "loop_annotation")
  public abstract Optional<LoopAnnotationAttr> loopAnnotation();

  /** Inserts an {@code llvm.cond_br} to blocks that take no arguments. */
  @Factory
  static CondBrOp condBr(IrBuilder builder, Value condition, Block thenBlock, Block elseBlock) {
    return Llvm.condBr(builder, condition, thenBlock, List.of(), elseBlock, List.of());
  }

  @Override
  public Optional<Edge> takenEdge(RegionBranch.Constants known) {
    return known
        .of(condition())
        .filter(IntegerAttr.class::isInstance)
        .map(truth -> getEdge(truth.equals(IntegerAttr.TRUE) ? 0 : 1));
  }
}
