package dev.irdl.llvm.debug;

import dev.irdl.attribute.Attribute.Aliased;

/** A type of the source. */
public interface DiType extends DiNode, Aliased {}
