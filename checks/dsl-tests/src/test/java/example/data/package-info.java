/** A third party's dialect, which uses the points at which the core can be extended. */
@DialectDef(value = "data", hooks = AlignmentCheck.class, allowsUndefined = true)
package example.data;

import dev.irdl.annotation.DialectDef;
