package dev.irdl.attribute;

/** An attribute that is the only instance of its kind. */
abstract class SoleAttribute extends CoreAttribute {
  private final AttrDefinition definition;

  SoleAttribute(String name, boolean isType) {
    definition = new CoreDefinition(name, isType);
    computeHash();
  }

  @Override
  public AttrDefinition getDefinition() {
    return definition;
  }

  @Override
  final int contentHash() {
    return definition.name().hashCode();
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return equals(other);
  }
}
