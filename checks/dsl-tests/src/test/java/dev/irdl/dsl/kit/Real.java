package dev.irdl.dsl.kit;

import dev.irdl.annotation.AnyOf;
import dev.irdl.check.F32;
import dev.irdl.check.F64;

/** A float of 32 or 64 bits. */
@AnyOf({F32.class, F64.class})
public @interface Real {}
