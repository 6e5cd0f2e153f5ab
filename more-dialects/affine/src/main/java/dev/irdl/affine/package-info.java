/**
 * MLIR's affine dialect: loops, conditionals and accesses whose bounds and indices are affine
 * expressions. {@link dev.irdl.affine.Affine} builds its ops.
 */
@DialectDef(
    value = "affine",
    dependsOn = Arith.class,
    traits = {Inlinable.class, ArithConstantMaterializer.class},
    directives = AffineSyntax.class)
@NullMarked
package dev.irdl.affine;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
