package dev.irdl.attribute;

import dev.irdl.text.IrPrinter;
import org.jspecify.annotations.Nullable;

/** What the hand-written attributes share. Each is made only through the interner. */
abstract class CoreAttribute implements Attribute {
  // Threads that race to compute it store the same number.
  private int hash;

  /** Returns a hash of the content, taking nested attributes by identity. */
  abstract int contentHash();

  /** Compares with an attribute of the same class, taking nested attributes by identity. */
  abstract boolean hasSameContent(Attribute other);

  /** The interner needs this hash anyway, and an identity hash is slow the first time. */
  @Override
  public final int hashCode() {
    int known = hash;
    return known != 0 ? known : computeHash();
  }

  final int computeHash() {
    int spread = Interner.spread(contentHash());
    hash = spread;
    return spread;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public String toString() {
    return IrPrinter.standard().print(this);
  }
}
