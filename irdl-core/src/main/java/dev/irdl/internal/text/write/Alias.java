package dev.irdl.internal.text.write;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.internal.attribute.Contents;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attribute that is printed once under a name, or one with no name that holds such attributes.
 * With locations a file has one for each op, so it keeps no string of its own.
 */
final class Alias {
  final Attribute attribute;
  final boolean isType;

  /** The start of the name, such as {@code loc}, or null if the attribute gets none. */
  final @Nullable String prefix;

  /** The aliases directly in the attribute, as long as this one is deferred. */
  List<Alias> parts = List.of();

  /** How many named aliases lie on the longest path down from here. Deeper ones come later. */
  int depth;

  /** Whether the definition goes after the ops. */
  boolean isDeferred;

  private byte[] text = {};
  private int number;

  Alias(Attribute attribute, boolean isDeferred) {
    this.attribute = attribute;
    this.isType = attribute instanceof Type;
    this.prefix = Contents.aliasOf(attribute);
    this.depth = prefix == null ? 0 : 1;
    this.isDeferred = isDeferred;
  }

  boolean isNamed() {
    return prefix != null;
  }

  /** Sets the name: a text with its sigil, and then a number unless that is zero. */
  void name(byte[] start, int suffix) {
    text = start;
    number = suffix;
  }

  void writeName(Output out) {
    if (number == 0) {
      out.write(text);
    } else {
      out.writeNumbered(text, number);
    }
  }
}
