package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;

/** An attribute that is the only instance of its kind. */
public abstract class SoleAttribute extends CoreAttribute {
  private final AttrDefinition definition;

  private final String name;

  /** Creates the instance, which is written as its name. */
  @SuppressWarnings("this-escape") // The definition only keeps it.
  protected SoleAttribute(String name) {
    this.name = name;
    definition = new CoreDefinition(name, getClass(), this);
  }

  @Override
  public AttrDefinition getDefinition() {
    return definition;
  }

  @Override
  protected final int contentHash() {
    return definition.name().hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return equals(other);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text(name);
  }
}
