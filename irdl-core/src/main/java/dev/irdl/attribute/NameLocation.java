package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.List;

/** A name for a location: {@code loc("total"("a.src":3:5))}. */
public final class NameLocation extends CoreAttribute implements Location {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("name_loc", NameLocation.class);

  private final StringAttr name;
  private final Location child;

  private NameLocation(StringAttr name, Location child) {
    this.name = name;
    this.child = child;
  }

  /** Names a location, which may be unknown. */
  public static NameLocation of(StringAttr name, Location child) {
    return intern(new NameLocation(name, child));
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
  protected int contentHash() {
    return name.hashCode() * 127 + child.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof NameLocation that && name.equals(that.name) && child.equals(that.child);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.string(name);
    if (!child.equals(Location.unknown())) {
      out.text("(").location(child).text(")");
    }
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    return of(name, Parts.narrow(parameters.get(0), Location.class));
  }
}
