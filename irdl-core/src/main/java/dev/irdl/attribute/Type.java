package dev.irdl.attribute;

/** The type of a value. Every type is also an attribute. */
public interface Type extends Attribute {}
