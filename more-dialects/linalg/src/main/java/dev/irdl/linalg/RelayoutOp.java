package dev.irdl.linalg;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Speculatable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Converts between a tensor and its packed form, which is cut into tiles. The packed form has a
 * dimension for each of the tensor's, which counts tiles if that one is cut, and then the
 * dimensions of a tile.
 */
@OpBase(traits = NoMemoryEffect.class)
public abstract class RelayoutOp extends Operation
    implements NamesResults, Speculatable, Foldable, PartialSyntax {
  static final String OUTER = "outer_dims_perm";
  static final String INNER = "inner_dims_pos";

  /** The layout, and all that follows it. */
  static final String LAYOUT =
      """
      (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
      `inner_tiles` `=` custom<IndexList>($dynamicTiles, $static_inner_tiles)
      `into` $destination attr-dict `:` type($source) `->` type($destination)""";

  /** The type of the destination. */
  @Var
  @Base(RankedTensorType.class)
  @interface T {}

  /** The tensor that is read. */
  @Operand
  @Base(RankedTensorType.class)
  public abstract Value source();

  /** Gives the result its shape. */
  @Operand
  @T
  public abstract Value destination();

  /** The dimensions that are cut, in the order in which a tile has them. */
  @Property(name = INNER)
  public abstract List<Long> tiledDimensions();

  /** The sizes of a tile, with {@link ShapedType#DYNAMIC} for each that is an operand. */
  @Property(name = "static_inner_tiles")
  public abstract List<Long> staticTiles();

  /** The order of the dimensions outside a tile, or nothing if it is the tensor's own. */
  @Property(name = OUTER, defaultValue = "[]", storeDefault = false)
  public abstract List<Long> outerPermutation();

  /** The elements in their new layout. */
  @Result
  @T
  public abstract Value result();

  /** Returns the sizes of a tile. */
  public IndexList tiles() {
    return new IndexList(staticTiles(), usedTileOperands());
  }

  /** As in MLIR, there may be more operands than there are dynamic sizes. */
  private List<Value> usedTileOperands() {
    List<Value> all = getOperands("dynamicTiles");
    return all.subList(
        0, Math.min(all.size(), Collections.frequency(staticTiles(), ShapedType.DYNAMIC)));
  }

  @Override
  public boolean fitsSyntax() {
    return usedTileOperands().equals(getOperands("dynamicTiles"));
  }

  /** Returns the shape of the packed form of a tensor. */
  static List<Long> packedShape(
      List<Long> shape, List<Long> dimensions, List<Long> tiles, List<Long> permutation) {
    Verification check = Verification.INSTANCE;
    Operands.requireDimensions(INNER, dimensions, shape.size());
    check.require(
        tiles.size() == dimensions.size(),
        "needs %s tile sizes, but has %s",
        dimensions.size(),
        tiles.size());
    List<Long> packed = new ArrayList<>(shape);
    for (int i = 0; i < tiles.size(); i++) {
      int dimension = dimensions.get(i).intValue();
      long size = shape.get(dimension);
      long tile = tiles.get(i);
      check.require(tile > 0 || tile == ShapedType.DYNAMIC, "cannot have tiles of size %s", tile);
      packed.set(
          dimension,
          size == ShapedType.DYNAMIC || tile == ShapedType.DYNAMIC
              ? ShapedType.DYNAMIC
              : -Math.floorDiv(-size, tile));
    }
    if (!permutation.isEmpty()) {
      Operands.requirePermutation(OUTER, permutation, shape.size());
      packed = new ArrayList<>(Operands.at(packed, permutation));
    }
    packed.addAll(tiles);
    return packed;
  }

  final void verifyLayout(Value plain, Value packed, Verification check) {
    List<Long> tiles = staticTiles();
    IndexList.verify(check, "tile sizes", tiles, usedTileOperands());
    check.require(
        tiles().entries().stream().noneMatch(tile -> tile.known() == 0),
        "cannot have tiles of size 0");
    Operands.requireCompatibleShape(
        packed, packedShape(Operands.shapeOf(plain), tiledDimensions(), tiles, outerPermutation()));
    check.require(
        tileShapeOf(packed).equals(tiles),
        "needs its tile sizes as the last dimensions of %s, with '?' for each value",
        packed.getType());
  }

  private List<Long> tileShapeOf(Value packed) {
    List<Long> shape = Operands.shapeOf(packed);
    return shape.subList(shape.size() - staticTiles().size(), shape.size());
  }

  /** Without constant tiles, or with a packed form of unknown size, the shapes may not agree. */
  final boolean hasStaticTiling(Value packed) {
    return ((ShapedType) packed.getType()).hasStaticShape();
  }

  @Override
  public Fold fold() {
    ShapedType type = (ShapedType) result().getType();
    return Match.constant(source(), DenseElementsAttr.class)
        .filter(
            elements ->
                elements.isSplat()
                    && type.hasStaticShape()
                    && elements.type().elementType().equals(type.elementType()))
        .map(DenseElementsAttr::splatValue)
        .filter(this::addsOnly)
        .map(element -> Fold.to(DenseElementsAttr.splat(type, element)))
        .orElse(Fold.none());
  }

  /** Returns whether any elements that the op adds to the source's are equal to one. */
  boolean addsOnly(Attribute element) {
    return true;
  }
}
