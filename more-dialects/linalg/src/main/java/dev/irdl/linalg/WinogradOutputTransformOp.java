package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.linalg.internal.Operands;
import java.util.List;

/**
 * Transforms y by x tiles {@code [h', w', y, x, n, f]} back, and joins them to {@code [n, h, w,
 * f]}.
 */
@OpDef(name = "winograd_output_transform")
public abstract class WinogradOutputTransformOp extends WinogradOp {
  @Override
  protected void verify(Verification check) {
    List<Long> tiles = inputShape(6, 4, check);
    long height = joined(tiles.get(0), tiles.get(2), check);
    long width = joined(tiles.get(1), tiles.get(3), check);
    Operands.requireCompatibleShape(output(), List.of(tiles.get(4), height, width, tiles.get(5)));
  }

  private long joined(long size, long count, Verification check) {
    if (size == ShapedType.DYNAMIC || count == ShapedType.DYNAMIC) {
      return ShapedType.DYNAMIC;
    }
    check.require(
        size == 1 || size == tile().inputs(),
        "needs tiles of size %s or 1, not %s",
        tile().inputs(),
        size);
    return size == 1 ? count : count * tile().outputs;
  }
}
