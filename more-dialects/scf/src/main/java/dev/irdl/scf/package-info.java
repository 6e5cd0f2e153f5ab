/** MLIR's scf dialect: loops and conditionals that hold their bodies as regions. */
@DialectDef(value = "scf", dependsOn = Arith.class, traits = Inlinable.class)
@NullMarked
package dev.irdl.scf;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
