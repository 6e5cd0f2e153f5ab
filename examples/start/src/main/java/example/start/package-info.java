/** Saturating arithmetic. */
@DialectDef("sat")
package example.start;

import dev.irdl.annotation.DialectDef;
