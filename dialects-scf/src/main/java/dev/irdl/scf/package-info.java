/** MLIR's scf dialect: loops and conditionals that hold their bodies as regions. */
@DialectDef(value = "scf", traits = Inlinable.class)
@NullMarked
package dev.irdl.scf;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
