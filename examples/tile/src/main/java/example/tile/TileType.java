package example.tile;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import java.util.List;

/** A matrix in a core's own memory, which is a value: {@code !tile.tile<[64, 64] x f32>}. */
@AttrDef(name = "tile", format = ArrayType.FORMAT)
public abstract class TileType extends ArrayType {
  /** Returns the type with these sizes, and no buffer or view. */
  public static TileType of(Type element, Size rows, Size columns) {
    return Tile.tileType(List.of(rows, columns), element);
  }

  /** Returns the number of rows. */
  public Size rows() {
    return shape().get(0);
  }

  /** Returns the number of columns. */
  public Size columns() {
    return shape().get(1);
  }

  /** Returns the shape and the element type, for a message. */
  String text() {
    return "[" + rows().text() + ", " + columns().text() + "] x " + element();
  }

  @Override
  public void verify(Verification check) {
    check.require(shape().size() == 2, "needs 2 dimensions, but has %s", shape().size());
    super.verify(check);
    check.require(buffer().stream().noneMatch(BufferAttr::isGlobal), "cannot lie in global memory");
  }
}
