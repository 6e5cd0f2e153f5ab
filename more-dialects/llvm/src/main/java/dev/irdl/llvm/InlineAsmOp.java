package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.AsmDialect;
import dev.irdl.llvm.attribute.TailCall;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;
import java.util.Optional;

/** Runs assembly code. */
@OpDef(
    name = "inline_asm",
    format =
        """
        (`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
        (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
        (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints $operands
        `:` functional-type(operands, results)
        """)
public abstract class InlineAsmOp extends Operation implements HasEffects {
  /** The code, in which {@code $0} and the like stand for operands. */
  @Property(name = "asm_string")
  public abstract String code();

  /** Where the outputs and the inputs must be, and what else the code overwrites. */
  @Property
  public abstract String constraints();

  /** The inputs, and the addresses of outputs in memory. */
  @Operand
  @LlvmType
  public abstract List<Value> operands();

  /** Whether it does more than its constraints say. */
  @Property(name = "has_side_effects")
  public abstract boolean hasSideEffects();

  /** Whether the stack must be aligned as for a call. */
  @Property(name = "is_align_stack")
  public abstract boolean alignsStack();

  /** Whether it leaves its function's stack alone. */
  @Property(name = "tail_call_kind", defaultValue = "none")
  public abstract TailCall tailCall();

  /** The syntax of the code. */
  @Property(name = "asm_dialect")
  public abstract Optional<AsmDialect> dialect();

  /** A dictionary for each operand. */
  @Property(name = "operand_attrs")
  public abstract Optional<ArrayAttr> operandAttributes();

  /** The output in registers, or a struct of them. */
  @Result
  @LlvmType
  public abstract Optional<Value> result();

  /** Code touches memory also through an indirect operand, which has a star, or by saying so. */
  @Override
  public List<Effect> effects() {
    return hasSideEffects() || constraints().contains("*") || constraints().contains("~{memory}")
        ? List.of(new Effect(Effect.Kind.READ, null), new Effect(Effect.Kind.WRITE, null))
        : List.of();
  }

  @Override
  protected void verify(Verification check) {
    check.require(tailCall() != TailCall.MUST_TAIL, "cannot be 'musttail'");
  }
}
