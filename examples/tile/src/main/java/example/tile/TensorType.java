package example.tile;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import java.util.List;

/** An array in global memory, which is passed by reference: {@code !tile.tensor<[M, 64] x f16>}. */
@AttrDef(name = "tensor", format = ArrayType.FORMAT)
public abstract class TensorType extends ArrayType {
  /** Returns the type with these sizes, and no buffer or view. */
  public static TensorType of(Type element, Size... shape) {
    return Tile.tensorType(List.of(shape), element);
  }

  @Override
  public void verify(Verification check) {
    super.verify(check);
    check.require(buffer().stream().allMatch(BufferAttr::isGlobal), "must lie in global memory");
  }
}
