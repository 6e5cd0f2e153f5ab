package example.cmath;

import dev.irdl.annotation.AnyOf;
import dev.irdl.attribute.Float32Type;
import dev.irdl.attribute.Float64Type;

/** The types that the parts of a complex number can have. */
@AnyOf({Float32Type.class, Float64Type.class})
@interface Real {}
