package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.attribute.Interner;
import dev.irdl.text.IrPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The base of each kind that has a {@link CoreDefinition}. */
public abstract class CoreAttribute implements Attribute {

  // Threads that race to compute these store the same numbers.
  private int hash;
  private byte contents;

  /** Creates a candidate for {@link #intern}. */
  protected CoreAttribute() {}

  /** Returns the one attribute with a candidate's content. */
  protected static <A extends CoreAttribute> A intern(A candidate) {
    A interned = Interner.intern(candidate, candidate.hashCode(), CoreAttribute::hasSameContent);
    // Worked out now, from parts that have theirs, so that no later call has to recurse.
    ((CoreAttribute) interned).contents();
    return interned;
  }

  /**
   * Interns a candidate that holds what this one does and one more part, with no look at the rest.
   */
  protected final <A extends CoreAttribute> A internExtending(A candidate, Attribute part) {
    ((CoreAttribute) candidate).contents = (byte) (contents() | Contents.of(part));
    return intern(candidate);
  }

  final int contents() {
    if (contents == 0) {
      contents = (byte) Contents.compute(this);
    }
    return contents;
  }

  /** Returns a hash of the content, taking nested attributes by identity. */
  protected abstract int contentHash();

  /** Compares with an attribute of the same class, taking nested attributes by identity. */
  protected abstract boolean hasSameContent(Attribute other);

  /** Writes this attribute. A location writes what stands inside {@code loc(...)}. */
  protected abstract void print(CorePrinter out, TypeSuffix suffix);

  /**
   * Returns an attribute like this one, with as many other {@linkplain #getParameters parameters}.
   */
  protected Attribute withParameters(List<Attribute> parameters) {
    return this;
  }

  /** The interner needs this hash anyway, and an identity hash is slow the first time. */
  @Override
  public int hashCode() {
    int known = hash;
    return known != 0 ? known : computeHash();
  }

  private int computeHash() {
    int spread = Interner.spread(contentHash());
    hash = spread;
    return spread;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public String toString() {
    return IrPrinter.standard().print(this);
  }


}
