package dev.irdl.attribute;

import dev.irdl.text.IrPrinter;

/** What the hand-written attributes share. Each is made only through the interner. */
abstract class CoreAttribute implements Attribute {
  /** Returns a hash of the content, taking nested attributes by identity. */
  abstract int contentHash();

  /** Compares with an attribute of the same class, taking nested attributes by identity. */
  abstract boolean hasSameContent(Attribute other);

  @Override
  public String toString() {
    return IrPrinter.standard().print(this);
  }
}
