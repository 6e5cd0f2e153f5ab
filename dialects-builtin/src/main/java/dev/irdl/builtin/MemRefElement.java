package dev.irdl.builtin;

import dev.irdl.attribute.Type;

/** Marks a type of another dialect that memrefs can hold. */
public interface MemRefElement extends Type {}
