package dev.irdl.passes.internal.alias;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.AliasAnalysis;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The places of the writes within an op, sorted by the reads that may see them. */
final class Writes {
  private final AliasAnalysis aliases;

  /** Those that any buffer from an origin of some kind may see. */
  private final Map<OriginKind, List<Integer>> seenByKind = new EnumMap<>(OriginKind.class);

  private final Map<Value, List<Integer>> byAllocation = new HashMap<>();
  private final Map<Value, OriginKind> kinds = new HashMap<>();

  Writes(AliasAnalysis aliases) {
    this.aliases = aliases;
    for (OriginKind kind : OriginKind.values()) {
      seenByKind.put(kind, new ArrayList<>());
    }
  }

  /** Adds a write that comes after all so far. With no buffer it is to any that has escaped. */
  void add(@Nullable Value buffer, Integer place) {
    Value origin = buffer == null ? null : aliases.originOf(buffer);
    OriginKind kind = kindOf(origin);
    if (origin != null && (kind == OriginKind.LOCAL || kind == OriginKind.ESCAPED)) {
      byAllocation.computeIfAbsent(origin, unused -> new ArrayList<>()).add(place);
    }
    seenByKind.forEach(
        (reader, places) -> {
          if (kind.mayOverlap(reader)) {
            places.add(place);
          }
        });
  }

  /** Returns ascending lists that together have each write that a read of a buffer may see. */
  List<List<Integer>> seenBy(@Nullable Value buffer) {
    Value origin = buffer == null ? null : aliases.originOf(buffer);
    return List.of(
        requireNonNull(seenByKind.get(kindOf(origin))),
        byAllocation.getOrDefault(origin, List.of()));
  }

  private OriginKind kindOf(@Nullable Value origin) {
    return origin == null
        ? OriginKind.UNKNOWN
        : kinds.computeIfAbsent(origin, value -> OriginKind.of(value, aliases));
  }
}
