/**
 * MLIR's linalg dialect: nests of loops over tensors and buffers, each as one op. {@link
 * dev.irdl.linalg.Linalg} builds them.
 *
 * <p>{@link dev.irdl.linalg.StructuredOp} says what most have in common. A {@link
 * dev.irdl.linalg.GenericOp} spells out its loops and its body, and the named ops take theirs from
 * a {@link dev.irdl.linalg.Formula}.
 */
@DialectDef(
    value = "linalg",
    dependsOn = {Arith.class, MathOps.class},
    traits = {Inlinable.class, ArithConstantMaterializer.class},
    directives = IndexList.class,
    hooks = {MemoizedMaps.class, LinalgLeniency.class})
@NullMarked
package dev.irdl.linalg;

import dev.irdl.linalg.internal.LinalgLeniency;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.builtin.IndexList;
import dev.irdl.math.MathOps;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
