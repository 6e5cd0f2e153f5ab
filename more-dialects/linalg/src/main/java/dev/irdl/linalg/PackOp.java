package dev.irdl.linalg;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.Index;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.rewrite.Match;
import java.util.List;
import java.util.Optional;

/** Cuts a tensor into tiles. */
@OpDef(
    name = "pack",
    format = "$source (`padding_value` `(` $padding^ `:` type($padding) `)`)? " + RelayoutOp.LAYOUT)
public abstract class PackOp extends RelayoutOp {
  /** What fills the last tiles. Without it, the tiles must divide the tensor. */
  @Operand
  public abstract Optional<Value> padding();

  /** The sizes of a tile that are not constants. */
  @Operand
  @Index
  public abstract List<Value> dynamicTiles();

  /** Starts to cut some dimensions of a tensor into tiles, each of a constant size or a value. */
  @Factory
  static PackOpBuilder packBuilder(
      Value source, Value destination, List<Long> tiledDimensions, IndexList tiles) {
    return Linalg.packBuilder(
        source, destination, tiledDimensions, tiles.constants(), tiles.values());
  }

  /** Cuts some dimensions of a tensor into tiles that divide them, and returns a new tensor. */
  @Factory
  static Value pack(IrBuilder builder, Value source, List<Long> tiledDimensions, IndexList tiles) {
    Value destination = Destinations.packed(builder, source, tiledDimensions, tiles);
    return packBuilder(source, destination, tiledDimensions, tiles).insert(builder).result();
  }

  /** Cuts some dimensions of a tensor into tiles, pads the last ones, and returns a new tensor. */
  @Factory
  static Value pack(
      IrBuilder builder, Value source, List<Long> tiledDimensions, IndexList tiles, Value padding) {
    Value destination = Destinations.packed(builder, source, tiledDimensions, tiles);
    return packBuilder(source, destination, tiledDimensions, tiles)
        .padding(padding)
        .insert(builder)
        .result();
  }

  @Override
  public String resultName(int index) {
    return "pack";
  }

  @Override
  public boolean isSpeculatable() {
    return padding().isPresent() || hasStaticTiling(destination());
  }

  @Override
  boolean addsOnly(Attribute element) {
    return padding().map(value -> Match.constant(value).equals(Optional.of(element))).orElse(true);
  }

  @Override
  protected void verify(Verification check) {
    verifyLayout(source(), destination(), check);
    ShapedType type = (ShapedType) source().getType();
    if (padding().isPresent()) {
      Type padding = padding().get().getType();
      check.require(padding.equals(type.elementType()), "cannot pad %s with %s", type, padding);
      return;
    }
    List<IndexList.Entry> tiles = tiles().entries();
    for (int i = 0; i < tiles.size(); i++) {
      long dimension = tiledDimensions().get(i);
      long size = type.dimSize((int) dimension);
      long divisor = tiles.get(i).known();
      if (divisor == ShapedType.DYNAMIC) {
        // The number of tiles must divide it too.
        divisor =
            Operands.shapeOf(destination())
                .get(
                    outerPermutation().isEmpty()
                        ? (int) dimension
                        : outerPermutation().indexOf(dimension));
      }
      check.require(
          size == ShapedType.DYNAMIC
              || divisor == ShapedType.DYNAMIC
              || (divisor == 0 ? size : size % divisor) == 0,
          "needs a padding value, as its tiles do not divide dimension %s of %s",
          dimension,
          type);
    }
  }
}
