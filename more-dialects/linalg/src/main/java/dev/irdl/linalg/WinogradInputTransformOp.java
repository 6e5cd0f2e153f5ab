package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.linalg.internal.Operands;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts an image {@code [n, h, w, c]} into y by x tiles of h' by w' that overlap, and transforms
 * them to {@code [h', w', y, x, n, c]}.
 */
@OpDef(name = "winograd_input_transform")
public abstract class WinogradInputTransformOp extends WinogradOp {
  @Override
  protected void verify(Verification check) {
    List<Long> image = inputShape(4, 6, check);
    List<Long> expected =
        Arrays.asList(1L, 1L, image.get(1), image.get(2), image.get(0), image.get(3));
    for (int i = 0; i < 2; i++) {
      long size = image.get(i + 1);
      if (size == ShapedType.DYNAMIC) {
        expected.set(i, tile().inputs());
      } else if (Operands.shapeOf(output()).get(i) != 1) {
        expected.set(i, tile().inputs());
        expected.set(i + 2, (size - tile().filterSize + 1) / tile().outputs);
      }
    }
    Operands.requireCompatibleShape(output(), expected);
  }
}
