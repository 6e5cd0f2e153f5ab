/** MLIR's tensor dialect. */
@NullMarked
package dev.irdl.tensor;

import org.jspecify.annotations.NullMarked;
