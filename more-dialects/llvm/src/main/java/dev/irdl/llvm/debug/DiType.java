package dev.irdl.llvm.debug;

import dev.irdl.attribute.Aliased;

/** A type of the source. */
public interface DiType extends DiNode, Aliased {}
