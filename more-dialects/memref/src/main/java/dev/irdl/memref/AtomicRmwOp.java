package dev.irdl.memref;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;
import java.util.Locale;

/** Reads an element, combines it with a value and writes it back, all in one step. */
@OpDef(
    name = "atomic_rmw",
    format =
        """
        $kind $value `,` $memref `[` $indices `]` attr-dict
        `:` `(` type($value) `,` type($memref) `)` `->` type($result)
        """)
public abstract class AtomicRmwOp extends Operation implements HasEffects {
  @Var
  @AnyOf({SignlessInteger.class, FloatType.class})
  @interface Element {}

  /** How the two are combined. */
  @Property
  public abstract AtomicKind kind();

  /** The value to combine the element with. */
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

  /** The element as it was read. */
  @Result
  @Element
  public abstract Value result();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()), Effect.write(memref()));
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(memref(), indices(), check);
    if (!kind().appliesTo(value().getType())) {
      throw check.error(
          "cannot apply '%s' to %s", kind().name().toLowerCase(Locale.ROOT), value().getType());
    }
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return CastPatterns.bypass(this, 1, rewriter);
  }
}
