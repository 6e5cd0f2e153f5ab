package dev.irdl.llvm.debug;

import dev.irdl.attribute.Attribute.Aliased;

/** An entry in which things can be declared. */
public interface DiScope extends DiNode, Aliased {}
