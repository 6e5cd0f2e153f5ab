package example.vec;

import dev.irdl.annotation.AnyOf;
import dev.irdl.check.F32;
import dev.irdl.check.SignlessInteger;

/** What a vector can hold. */
@AnyOf({SignlessInteger.class, F32.class})
public @interface Lane {}
