package dev.irdl.attribute;

import java.util.List;

/** A name for a location: {@code loc("total"("a.src":3:5))}. */
public final class NameLocation extends CoreAttribute implements Location {
  private static final AttrDefinition DEFINITION = new CoreDefinition("name_loc", false);

  private final StringAttr name;
  private final Location child;

  private NameLocation(StringAttr name, Location child) {
    this.name = name;
    this.child = child;
  }

  /** Names a location, which may be unknown. */
  public static NameLocation of(StringAttr name, Location child) {
    return Interner.intern(new NameLocation(name, child));
  }

  /** Returns the name. */
  public StringAttr name() {
    return name;
  }

  /** Returns the location that is named. */
  public Location child() {
    return child;
  }

  @Override
  public List<Attribute> getParameters() {
    return List.of(child);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  int contentHash() {
    return name.hashCode() * 127 + child.hashCode();
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return other instanceof NameLocation that && name.equals(that.name) && child.equals(that.child);
  }
}
