package dev.irdl.attribute;

import dev.irdl.annotation.Eq;
import dev.irdl.spi.attribute.SoleAttribute;

/** The type {@code index}, of sizes and subscripts. Its constants have 64 bits. */
@Eq
public final class IndexType extends SoleAttribute implements Type {
  /** The only instance. */
  public static final IndexType VALUE = new IndexType();

  private IndexType() {
    super("index");
  }
}
