package dev.irdl.spi.dialect;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.text.IrPrinter;
import java.util.List;

/** An attribute that has no Java class of its own. */
class PlainAttribute implements Attribute {
  private final AttrDefinition definition;
  private final List<Attribute> parameters;

  PlainAttribute(AttrDefinition definition, List<Attribute> parameters) {
    this.definition = definition;
    this.parameters = parameters;
  }

  @Override
  public AttrDefinition getDefinition() {
    return definition;
  }

  @Override
  public List<Attribute> getParameters() {
    return parameters;
  }

  @Override
  public String toString() {
    return IrPrinter.standard().print(this);
  }

  /** A type that has no Java class of its own. */
  static final class AsType extends PlainAttribute implements Type {
    AsType(AttrDefinition definition, List<Attribute> parameters) {
      super(definition, parameters);
    }
  }
}
