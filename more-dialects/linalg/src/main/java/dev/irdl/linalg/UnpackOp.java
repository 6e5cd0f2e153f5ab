package dev.irdl.linalg;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.check.Index;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import java.util.List;
import java.util.stream.LongStream;

/** Joins tiles to a tensor, and drops any padding. */
@OpDef(name = "unpack", format = "$source " + RelayoutOp.LAYOUT)
public abstract class UnpackOp extends RelayoutOp {
  /** The sizes of a tile that are not constants. */
  @Operand
  @Index
  public abstract List<Value> dynamicTiles();

  /** Joins tiles to a tensor of a destination's shape. Their sizes are the source's last ones. */
  @Factory
  static Value unpack(
      IrBuilder builder, Value source, Value destination, List<Long> tiledDimensions) {
    int rank = Operands.shapeOf(source).size();
    IndexList tiles =
        Destinations.sizes(
            builder,
            source,
            LongStream.range(rank - tiledDimensions.size(), rank).boxed().toList());
    return Linalg.unpack(
        builder, source, destination, tiledDimensions, tiles.constants(), tiles.values());
  }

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
