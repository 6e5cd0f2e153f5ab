package dev.irdl.attribute;
import dev.irdl.internal.attribute.Interner;

import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.List;

/** A list of attributes of any kinds: {@code [1, "two", f32]}. */
public final class ArrayAttr extends CoreAttribute {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("array", ArrayAttr.class);

  private final List<Attribute> elements;

  private ArrayAttr(List<Attribute> elements) {
    this.elements = elements;
  }

  /** Returns the array of these elements. */
  public static ArrayAttr of(List<? extends Attribute> elements) {
    return intern(new ArrayAttr(List.copyOf(elements)));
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
  protected int contentHash() {
    return Interner.hash(elements);
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof ArrayAttr that && Interner.areSame(elements, that.elements);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("[");
    for (int i = 0; i < elements.size(); i++) {
      out.text(i == 0 ? "" : ", ").nested(elements.get(i), TypeSuffix.UNLESS_DEFAULT);
    }
    out.text("]");
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    return of(parameters);
  }
}
