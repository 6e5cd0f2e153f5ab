package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.linalg.internal.Operands;
import java.util.List;

/** Transforms a filter {@code [f, h, w, c]} to {@code [h', w', c, f]}, where a tile is h' by w'. */
@OpDef(name = "winograd_filter_transform")
public abstract class WinogradFilterTransformOp extends WinogradOp {
  @Override
  protected void verify(Verification check) {
    List<Long> filter = inputShape(4, 4, check);
    long size = tile().filterSize;
    List<Long> window = filter.subList(1, 3);
    check.require(
        window.contains(size) && List.of(1L, size).containsAll(window),
        "needs a filter of %s by %s, or of %s by 1 either way",
        size,
        size,
        size);
    Operands.requireCompatibleShape(
        output(),
        List.of(
            transformed(window.get(0)), transformed(window.get(1)), filter.get(3), filter.get(0)));
  }

  private long transformed(long size) {
    return size == 1 ? 1 : tile().inputs();
  }
}
