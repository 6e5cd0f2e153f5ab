/**
 * MLIR's arith dialect: integer and float arithmetic on scalars, vectors and tensors. {@link
 * dev.irdl.arith.Arith} builds them.
 */
@DialectDef(
    value = "arith",
    traits = {Inlinable.class, ArithConstantMaterializer.class})
@NullMarked
package dev.irdl.arith;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
