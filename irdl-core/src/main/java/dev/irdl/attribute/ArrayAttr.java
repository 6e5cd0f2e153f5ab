package dev.irdl.attribute;

import java.util.List;

/** A list of attributes of any kinds: {@code [1, "two", f32]}. */
public final class ArrayAttr extends CoreAttribute {
  private static final AttrDefinition DEFINITION = new CoreDefinition("array", false);

  private final List<Attribute> elements;

  private ArrayAttr(List<Attribute> elements) {
    this.elements = elements;
  }

  /** Returns the array of these elements. */
  public static ArrayAttr of(List<? extends Attribute> elements) {
    return Interner.intern(new ArrayAttr(List.copyOf(elements)));
  }

  /** Returns the array of these elements. */
  public static ArrayAttr of(Attribute... elements) {
    return of(List.of(elements));
  }

  /** Returns the elements. */
  public List<Attribute> elements() {
    return elements;
  }

  @Override
  public List<Attribute> getParameters() {
    return elements;
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  int contentHash() {
    return elements.hashCode();
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return other instanceof ArrayAttr that && elements.equals(that.elements);
  }
}
