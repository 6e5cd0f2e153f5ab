package dev.irdl.internal.text.write;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.internal.text.Nesting;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Refuses early to spell out an attribute that shares its parts so heavily that its text would pass
 * the limit. Forty levels that each use the one below twice would otherwise print for minutes
 * first.
 */
final class ExpansionLimit {
  private static final int PARTS_BEFORE_MEASURING = 1 << 16;

  private final AttributeWriter writer;
  private @Nullable Attribute outermost;
  private int depth;
  private int parts;

  ExpansionLimit(AttributeWriter writer) {
    this.writer = writer;
  }

  void enter(Attribute attribute) {
    if (depth++ == 0) {
      outermost = attribute;
      parts = 0;
    } else if (++parts == PARTS_BEFORE_MEASURING) {
      count(requireNonNull(outermost), new IdentityHashMap<>());
    }
  }

  void leave() {
    depth--;
  }

  /** Returns how many parts are written for an attribute. Each takes at least a byte. */
  private long count(Attribute attribute, IdentityHashMap<Attribute, Long> known) {
    Long total = known.get(attribute);
    if (total == null) {
      total =
          writer.nesting.enter()
              ? Nesting.onFreshStack(() -> countParts(attribute, known))
              : countParts(attribute, known);
      writer.nesting.leave();
      known.put(attribute, total);
    }
    return total;
  }

  private long countParts(Attribute attribute, IdentityHashMap<Attribute, Long> known) {
    long total = 1;
    for (Attribute part : attribute.getParameters()) {
      total += writer.hasAlias(part) ? 1 : count(part, known);
      writer.out.requireWithinLimit(total);
    }
    return total;
  }
}
