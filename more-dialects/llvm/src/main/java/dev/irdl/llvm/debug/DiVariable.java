package dev.irdl.llvm.debug;

import dev.irdl.attribute.Attribute.Aliased;

/** A variable of the source. */
public interface DiVariable extends DiNode, Aliased {}
