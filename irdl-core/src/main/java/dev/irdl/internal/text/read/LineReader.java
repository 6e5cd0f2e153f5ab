package dev.irdl.internal.text.read;

import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import org.jspecify.annotations.Nullable;

/** Reads one kind of line in a region. Behind this interface, the JIT compiles each kind apart. */
interface LineReader {
  /**
   * Reads at least one line, if the next is of this kind.
   *
   * @param current the block that ops go into
   * @return the block that later ops go into, or null if nothing was read
   */
  @Nullable Block tryRead(Region region, Block current);
}
