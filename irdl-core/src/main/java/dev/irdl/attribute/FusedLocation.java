package dev.irdl.attribute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Several locations as one, as when ops are merged: {@code loc(fused[a, b])}. */
public final class FusedLocation extends CoreAttribute implements Location {
  private static final AttrDefinition DEFINITION = new CoreDefinition("fused_loc", false);

  private final List<Location> locations;
  private final @Nullable Attribute metadata;

  private FusedLocation(List<Location> locations, @Nullable Attribute metadata) {
    this.locations = locations;
    this.metadata = metadata;
  }

  /**
   * Fuses locations, dropping unknown and repeated ones. One that is left alone stands for itself.
   */
  public static Location of(List<? extends Location> locations) {
    return of(locations, null);
  }

  /** Fuses locations and attaches an attribute that says how they were fused. */
  public static Location of(List<? extends Location> locations, @Nullable Attribute metadata) {
    Set<Location> parts = new LinkedHashSet<>();
    for (Location location : locations) {
      if (location instanceof FusedLocation fused && Objects.equals(fused.metadata, metadata)) {
        parts.addAll(fused.locations);
      } else if (!(location instanceof UnknownLocation)) {
        parts.add(location);
      }
    }
    if (parts.isEmpty()) {
      parts.add(Location.unknown());
    }
    if (parts.size() == 1 && metadata == null) {
      return parts.iterator().next();
    }
    return Interner.intern(new FusedLocation(List.copyOf(parts), metadata));
  }

  /** Returns the locations. */
  public List<Location> locations() {
    return locations;
  }

  /** Returns the attribute that says how they were fused. */
  public Optional<Attribute> metadata() {
    return Optional.ofNullable(metadata);
  }

  /** Returns the metadata, if any, and then the locations. */
  @Override
  public List<Attribute> getParameters() {
    List<Attribute> all = new ArrayList<>(locations);
    if (metadata != null) {
      all.add(0, metadata);
    }
    return Collections.unmodifiableList(all);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  int contentHash() {
    return locations.hashCode() + Objects.hashCode(metadata);
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return other instanceof FusedLocation that
        && locations.equals(that.locations)
        && Objects.equals(metadata, that.metadata);
  }
}
