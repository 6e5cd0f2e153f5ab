/**
 * MLIR's index dialect: arithmetic on the type {@code index}, whose width the target chooses.
 * {@link dev.irdl.index.IndexOps} builds it. An op folds only if the result is right for both 32
 * and 64 bits.
 */
@DialectDef(
    value = "index",
    hooks = Dialect.Leniency.class,
    facade = "IndexOps",
    traits = {Inlinable.class, IndexConstants.class})
@NullMarked
package dev.irdl.index;

import dev.irdl.dialect.Dialect;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
