package dev.irdl.attribute;

/** A Java value held as a parameter. Only the attribute that holds it can write it as text. */
public final class DataAttr extends CoreAttribute {
  private static final AttrDefinition DEFINITION = new CoreDefinition("data", false);

  private final Object value;

  private DataAttr(Object value) {
    this.value = value;
  }

  /** Wraps an immutable value that has {@code equals} and {@code hashCode}. */
  public static DataAttr of(Object value) {
    return Interner.intern(new DataAttr(value));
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
  int contentHash() {
    return value.hashCode();
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return other instanceof DataAttr that && value.equals(that.value);
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
