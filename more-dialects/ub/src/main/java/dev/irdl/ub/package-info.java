/**
 * MLIR's ub dialect: a value that is undefined, and a place that is never reached. {@link
 * dev.irdl.ub.Ub} builds them.
 */
@DialectDef(
    value = "ub",
    hooks = Dialect.Leniency.class,
    traits = {Inlinable.class, PoisonMaterializer.class})
@NullMarked
package dev.irdl.ub;

import dev.irdl.dialect.Dialect;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
