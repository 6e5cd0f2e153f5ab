package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Copies all elements from one buffer to another of the same shape. The layouts may differ. */
@OpDef(name = "copy", format = "$source `,` $target attr-dict `:` type($source) `to` type($target)")
public abstract class CopyOp extends Operation implements HasEffects {
  /** The buffer that is read. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The buffer that is written. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value target();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(source()), Effect.write(target()));
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSameElements(source(), target(), check);
    ShapedValues.requireCompatibleShapes(source(), target(), check);
  }

  @Canonicalize
  boolean eraseIfNothingChanges(Rewriter rewriter) {
    boolean idle = source().equals(target()) || isEmpty(source()) || isEmpty(target());
    if (idle) {
      rewriter.erase(this);
    }
    return idle;
  }

  private static boolean isEmpty(Value memref) {
    return memref.getType() instanceof MemRefType type && type.shape().contains(0L);
  }

  @Canonicalize
  boolean bypassCasts(Rewriter rewriter) {
    return bypassCast(0, target(), rewriter) || bypassCast(1, source(), rewriter);
  }

  private boolean bypassCast(int operand, Value other, Rewriter rewriter) {
    Value uncast = CastPatterns.rankedSourceOf(getOperand(operand));
    return uncast != null
        && MemRefValues.typeOf(uncast).hasCompatibleShape(MemRefValues.baseTypeOf(other))
        && CastPatterns.setOperand(this, operand, uncast, rewriter);
  }
}
