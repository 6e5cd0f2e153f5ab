package dev.irdl.arith;

import dev.irdl.annotation.AnyOf;
import dev.irdl.attribute.IndexType;
import dev.irdl.check.SignlessInteger;

/** Accepts the signless integer types and {@code index}. */
@AnyOf({SignlessInteger.class, IndexType.class})
public @interface IntegerOrIndex {}
