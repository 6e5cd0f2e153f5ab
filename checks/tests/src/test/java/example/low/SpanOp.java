package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;

/** Has some effect between two bounds. */
@OpDef(
    name = "span",
    format =
        "custom<AffineLowerBound>($lowerMap, $lower) `to` custom<AffineUpperBound>($upperMap, $upper) attr-dict")
public abstract class SpanOp extends Operation {
  @Property
  public abstract AffineMapAttr lowerMap();

  @Property
  public abstract AffineMapAttr upperMap();

  @Operand
  @Index
  public abstract List<Value> lower();

  @Operand
  @Index
  public abstract List<Value> upper();

  @Override
  protected void verify(Verification check) {
    AffineSyntax.verify(check, lowerMap(), lower());
    AffineSyntax.verify(check, upperMap(), upper());
  }
}
