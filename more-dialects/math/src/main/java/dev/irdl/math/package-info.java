/**
 * MLIR's math dialect: elementary functions of scalars, and of each element of vectors and tensors.
 * {@link dev.irdl.math.MathOps} builds them.
 *
 * <p>An op's {@code evaluate} is its meaning, with the same bits on every JVM. Its fold uses that
 * only where MLIR folds, so that both give the same text.
 */
@DialectDef(
    value = "math",
    hooks = Dialect.Leniency.class,
    facade = "MathOps",
    traits = {Pure.class, Inlinable.class, ArithConstantMaterializer.class},
    dependsOn = Arith.class)
@NullMarked
package dev.irdl.math;

import dev.irdl.dialect.Dialect;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.NullMarked;
