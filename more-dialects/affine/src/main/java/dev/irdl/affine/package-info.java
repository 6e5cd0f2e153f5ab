/** MLIR's affine dialect. */
@NullMarked
package dev.irdl.affine;

import org.jspecify.annotations.NullMarked;
