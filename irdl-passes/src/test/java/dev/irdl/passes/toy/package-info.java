/**
 * A dialect that the passes have never heard of. They know it by its traits and interfaces alone.
 */
@DialectDef(
    value = "toy",
    traits = {Inlinable.class, Values.Constants.class})
package dev.irdl.passes.toy;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
