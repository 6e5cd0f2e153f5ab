package dev.irdl.builtin;

import dev.irdl.attribute.Type;

/** Marks a type of another dialect that vectors can hold, as they do integers and floats. */
public interface VectorElement extends Type {}
