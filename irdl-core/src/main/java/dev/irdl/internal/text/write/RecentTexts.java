package dev.irdl.internal.text.write;

import dev.irdl.attribute.Attribute;
import org.jspecify.annotations.Nullable;

/**
 * The text of attributes that have been written lately. Real IR repeats a few types and
 * dictionaries very often. Each attribute has one slot, from which it pushes any other.
 */
@SuppressWarnings("ReferenceEquality") // A miss costs only time.
final class RecentTexts {
  private static final int LONGEST = 1000;
  private static final int MOST_SLOTS = 1 << 13;

  private record Entry(
      Attribute attribute, @SuppressWarnings("ArrayRecordComponent") byte[] text) {}

  // It starts small, since toString makes a writer for one attribute.
  private @Nullable Entry[] slots = new Entry[8];
  private int offers;

  byte @Nullable [] get(Attribute attribute) {
    Entry entry = slots[attribute.hashCode() & (slots.length - 1)];
    return entry != null && entry.attribute() == attribute ? entry.text() : null;
  }

  /** Remembers what has been written since a position, if it is short and still at hand. */
  void offer(Attribute attribute, Output out, long start) {
    byte[] text = out.position() - start <= LONGEST ? out.since(start) : null;
    if (text == null) {
      return;
    }
    if (++offers > slots.length / 2 && slots.length < MOST_SLOTS) {
      slots = new Entry[4 * slots.length];
    }
    slots[attribute.hashCode() & (slots.length - 1)] = new Entry(attribute, text);
  }
}
