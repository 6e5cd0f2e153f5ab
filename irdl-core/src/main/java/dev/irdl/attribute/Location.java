package dev.irdl.attribute;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where a piece of IR came from. */
public sealed interface Location extends Attribute.Aliased
    permits UnknownLocation, FileLocation, NameLocation, CallSiteLocation, FusedLocation {
  /** Returns the location that says nothing. */
  static Location unknown() {
    return UnknownLocation.VALUE;
  }

  /** Returns the first position in a file that this location holds. */
  default Optional<FileLocation> filePosition() {
    Deque<Attribute> pending = new ArrayDeque<>(List.of(this));
    Set<Attribute> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Attribute next = pending.pop();
      if (next instanceof FileLocation found) {
        return Optional.of(found);
      }
      List<? extends Attribute> parts =
          next instanceof FusedLocation fused ? fused.locations() : next.getParameters();
      for (int i = parts.size() - 1; i >= 0; i--) {
        if (seen.add(parts.get(i))) {
          pending.push(parts.get(i));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  default Optional<String> aliasName() {
    return Optional.of("loc");
  }
}
