package dev.irdl.attribute;

/** The definition of a kind that core writes by hand. */
final class CoreDefinition implements AttrDefinition {
  private final String name;
  private final boolean isType;

  CoreDefinition(String name, boolean isType) {
    this.name = "builtin." + name;
    this.isType = isType;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isType() {
    return isType;
  }

  @Override
  public String toString() {
    return name;
  }
}
