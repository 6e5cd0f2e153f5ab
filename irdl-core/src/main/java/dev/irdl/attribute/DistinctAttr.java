package dev.irdl.attribute;

import java.util.List;
import java.util.Optional;

/** An attribute that is equal only to itself: {@code distinct[0]<"payload">}. */
public final class DistinctAttr extends CoreAttribute implements Aliased {
  private static final AttrDefinition DEFINITION = new CoreDefinition("distinct", false);

  private final Attribute payload;

  private DistinctAttr(Attribute payload) {
    this.payload = payload;
  }

  /** Returns a new attribute that differs from every other. */
  public static DistinctAttr create(Attribute payload) {
    return new DistinctAttr(payload);
  }

  /** Returns the attribute that this one carries. */
  public Attribute payload() {
    return payload;
  }

  @Override
  public Optional<String> aliasName() {
    return payload instanceof UnitAttr ? Optional.empty() : Optional.of("distinct");
  }

  @Override
  public List<Attribute> getParameters() {
    return List.of(payload);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  int contentHash() {
    return System.identityHashCode(this);
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return equals(other);
  }
}
