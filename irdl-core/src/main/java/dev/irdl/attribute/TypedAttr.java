package dev.irdl.attribute;

/** An attribute that has a type, which its text gives after a colon. */
public interface TypedAttr extends Attribute {
  /** Returns the type of the value that this attribute stands for. */
  Type type();
}
