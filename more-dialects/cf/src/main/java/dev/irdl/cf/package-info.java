/** MLIR's cf dialect: branches between the blocks of a region. */
@DialectDef(
    value = "cf",
    traits = {Inlinable.class, CfJumpMaterializer.class},
    directives = SwitchSyntax.class)
@NullMarked
package dev.irdl.cf;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
