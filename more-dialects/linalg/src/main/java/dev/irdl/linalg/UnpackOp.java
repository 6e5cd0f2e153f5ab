package dev.irdl.linalg;
import dev.irdl.check.Index;
import java.util.List;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;
import dev.irdl.attribute.Verification;


/** Joins tiles to a tensor, and drops any padding. */
@OpDef(name = "unpack", format = "$source " + RelayoutOp.LAYOUT)
public abstract class UnpackOp extends RelayoutOp {
  /** The sizes of a tile that are not constants. */
  @Override
  @Operand
  @Index
  public abstract List<Value> dynamicTiles();

  @Override
  public String resultName(int index) {
    return "unpack";
  }

  @Override
  public boolean isSpeculatable() {
    return hasStaticTiling(source());
  }

  @Override
  protected void verify(Verification check) {
    verifyLayout(destination(), source(), check);
  }
}
