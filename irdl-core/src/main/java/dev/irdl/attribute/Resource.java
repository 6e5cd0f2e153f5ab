package dev.irdl.attribute;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A named blob that is written in the metadata section at the end of a file. It is equal only to
 * itself. Its data comes after its uses in the text, so it is set after creation, once.
 */
public final class Resource {
  private final StringAttr name;
  private volatile @Nullable Blob blob;

  /**
   * The content of a resource.
   *
   * @param alignment the alignment that the data needs in memory, a power of two
   * @param data the bytes, as scalars of type {@code i8}
   */
  public record Blob(int alignment, PackedScalars data) {
    /** Checks the alignment. */
    public Blob {
      if (Integer.bitCount(alignment) != 1 && (alignment != 0 || data.size() > 0)) {
        throw new InvalidIrException(
            "a blob's alignment must be a power of two, but is "
                + Integer.toUnsignedString(alignment));
      }
    }
  }

  /** Creates a resource with no data. A printer adds a suffix where two have one name. */
  public Resource(String name) {
    this(StringAttr.of(name));
  }

  /** Creates a resource with no data, whose name may be any bytes. */
  public Resource(StringAttr name) {
    this.name = name;
  }

  /** Returns the name. */
  public StringAttr name() {
    return name;
  }

  /** Returns the data, if it has been set. */
  public Optional<Blob> blob() {
    return Optional.ofNullable(blob);
  }

  /**
   * Sets the data.
   *
   * @throws InvalidIrException if it has been set already
   */
  public synchronized void define(Blob content) {
    if (blob != null) {
      throw new InvalidIrException("resource " + name + " already has its data");
    }
    blob = content;
  }

  @Override
  public String toString() {
    return name.value();
  }

  /**
   * An entry of a file's metadata section that belongs to some other tool, and is only passed
   * through.
   *
   * @param owner the name of the tool's group of entries
   * @param key the entry's name
   * @param value a string or a boolean
   */
  public record External(String owner, StringAttr key, Attribute value) {}
}
