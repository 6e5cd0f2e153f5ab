package example.tile;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** An op that copies between a tile and a block of a tensor that has two dimensions. */
@OpBase(traits = InKernel.class)
public abstract class TransferOp extends Operation implements HasEffects {
  /** The type of the elements, on both sides. */
  @Var
  @interface E {}

  /** The tensor. */
  @Operand
  @Param(
      base = TensorType.class,
      of = {Any.class, E.class, Any.class, Any.class})
  public abstract Value tensor();

  /** The block's first row. */
  @Operand
  @Index
  public abstract Value row();

  /** The block's first column. */
  @Operand
  @Index
  public abstract Value column();

  /** The tile. */
  public abstract Value tile();

  @Override
  protected void verify(Verification check) {
    List<Size> whole = ((TensorType) tensor().getType()).shape();
    TileType block = (TileType) tile().getType();
    check.require(
        whole.size() == 2, "needs a tensor of 2 dimensions, but has one of %s", whole.size());
    List<Size> copied = block.view().map(ViewAttr::valid).orElse(block.shape());
    check.require(
        !copied.get(0).exceeds(whole.get(0)) && !copied.get(1).exceeds(whole.get(1)),
        "has a tile of %s, which is larger than its tensor",
        block.text());
  }
}
