/**
 * MLIR's affine dialect: loops, conditionals and accesses whose bounds and indices are affine
 * expressions. {@link dev.irdl.affine.Affine} builds its ops, and {@link
 * dev.irdl.affine.AffineScope} says which values they take.
 */
@DialectDef(
    value = "affine",
    hooks = AffineLeniency.class,
    dependsOn = {Arith.class, MemRef.class, Scf.class},
    traits = {Inlinable.class, ArithConstantMaterializer.class},
    directives = {AffineSyntax.class, PrefetchSyntax.class})
@NullMarked
package dev.irdl.affine;

import dev.irdl.affine.internal.rules.AffineLeniency;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.memref.MemRef;
import dev.irdl.memref.PrefetchSyntax;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.scf.Scf;
import org.jspecify.annotations.NullMarked;
