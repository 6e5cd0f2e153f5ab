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

/** Has some effect at a position. */
// snippet: touch
@OpDef(name = "touch", format = "custom<AffineIndices>($map, $indices) attr-dict")
public abstract class TouchOp extends Operation {
  @Property
  public abstract AffineMapAttr map();

  @Operand
  @Index
  public abstract List<Value> indices();

  @Override
  protected void verify(Verification check) {
    AffineSyntax.verify(check, map(), indices());
  }
}
// end snippet
