package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;

/** A Java value held as a parameter. Only the attribute that holds it can write it as text. */
public final class DataAttr extends CoreAttribute {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("data", DataAttr.class);

  private final Object value;

  private DataAttr(Object value) {
    this.value = value;
  }

  /** Wraps an immutable value that has {@code equals} and {@code hashCode}. */
  public static DataAttr of(Object value) {
    return intern(new DataAttr(value));
  }

  /** Returns the value. */
  public Object value() {
    return value;
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return value.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof DataAttr that && value.equals(that.value);
  }

  @Override
  public String toString() {
    return value.toString();
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    throw new IllegalArgumentException(
        "'builtin.data' has no text; the attribute that holds it needs a @Print method");
  }
}
