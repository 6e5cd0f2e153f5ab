/** Short vectors. */
@DialectDef("vec")
package example.vec;

import dev.irdl.annotation.DialectDef;
