package example.tile;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import java.util.List;

/** How elements lie in a buffer: {@code #tile.view<valid [48, 64], strides [64, 1], start 0>}. */
@AttrDef(
    name = "view",
    format =
        "`<` `valid` custom<Sizes>($valid) `,` `strides` custom<Sizes>($strides) `,` `start` custom<Size>($start) `>`")
public abstract class ViewAttr implements Attribute {
  /** How much of each dimension holds data. The rest reads as zero, and is not stored. */
  public abstract List<Size> valid();

  /** For each dimension, how many elements apart its neighbours are. */
  public abstract List<Size> strides();

  /** How many elements of the buffer precede the first. */
  public abstract Size start();

  @Override
  public void verify(Verification check) {
    check.require(
        valid().size() == strides().size(),
        "has %s dimensions, but %s strides",
        valid().size(),
        strides().size());
  }
}
