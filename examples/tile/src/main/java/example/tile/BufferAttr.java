package example.tile;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.check.Range;

/** A range of memory: {@code #tile.buffer<left at 0, size 8192, id 1>}. */
@AttrDef(
    name = "buffer",
    format = "`<` $space `at` custom<Size>($address) `,` `size` $bytes `,` `id` $id `>`")
public abstract class BufferAttr implements Attribute {
  /** The memory that it lies in. */
  public abstract MemorySpace space();

  /** Its first byte. */
  public abstract Size address();

  /** How many bytes it holds. */
  @Range(min = 1)
  public abstract long bytes();

  /** What tells it from other buffers while addresses are still symbolic. */
  @Range(min = 0)
  public abstract long id();

  boolean isGlobal() {
    return space() == MemorySpace.GLOBAL;
  }
}
