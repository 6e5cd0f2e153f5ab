package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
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
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("fused_loc", FusedLocation.class);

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
    return intern(new FusedLocation(List.copyOf(parts), metadata));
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
  protected int contentHash() {
    return locations.hashCode() + Objects.hashCode(metadata);
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof FusedLocation that
        && locations.equals(that.locations)
        && Objects.equals(metadata, that.metadata);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("fused");
    if (metadata != null) {
      out.text("<").nested(metadata).text(">");
    }
    out.text("[");
    for (int i = 0; i < locations.size(); i++) {
      out.text(i == 0 ? "" : ", ").location(locations.get(i));
    }
    out.text("]");
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    int first = metadata == null ? 0 : 1;
    return of(
        Parts.narrow(parameters.subList(first, parameters.size()), Location.class),
        metadata == null ? null : parameters.get(0));
  }
}
