/** Complex numbers. */
@DialectDef("cmath")
@NullMarked
package example.cmath;

import dev.irdl.annotation.DialectDef;
import org.jspecify.annotations.NullMarked;
