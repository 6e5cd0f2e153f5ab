/** A user's dialect that has no lowering. */
@DialectDef("sat")
package dev.irdl.jvm.sat;

import dev.irdl.annotation.DialectDef;
