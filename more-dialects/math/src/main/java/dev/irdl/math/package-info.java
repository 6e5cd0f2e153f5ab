/** MLIR's math dialect. */
@NullMarked
package dev.irdl.math;

import org.jspecify.annotations.NullMarked;
