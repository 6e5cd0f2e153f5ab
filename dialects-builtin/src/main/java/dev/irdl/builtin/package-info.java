/** MLIR's builtin dialect: modules, shaped types, dense data and affine maps. */
@DialectDef("builtin")
@NullMarked
package dev.irdl.builtin;

import dev.irdl.annotation.DialectDef;
import org.jspecify.annotations.NullMarked;
