package dev.irdl.attribute;

import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.List;
import java.util.Optional;

/** An attribute that is equal only to itself: {@code distinct[0]<"payload">}. */
public final class DistinctAttr extends CoreAttribute implements Attribute.Aliased {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("distinct", DistinctAttr.class);

  private final Attribute payload;

  private final Object identity;

  private DistinctAttr(Attribute payload, Object identity) {
    this.identity = identity;
    this.payload = payload;
  }

  /** Returns a new attribute that differs from every other. */
  public static DistinctAttr create(Attribute payload) {
    return intern(new DistinctAttr(payload, new Object()));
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
  protected int contentHash() {
    return identity.hashCode() + payload.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof DistinctAttr that
        && identity.equals(that.identity)
        && payload.equals(that.payload);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("distinct[").numberOf(this).text("]<");
    if (!(payload instanceof UnitAttr)) {
      out.nested(payload);
    }
    out.text(">");
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    // Keyed on this one, so that its uses stay alike wherever the same replacement is made.
    return intern(new DistinctAttr(parameters.get(0), identity));
  }
}
