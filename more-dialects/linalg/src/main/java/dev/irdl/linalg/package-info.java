/** MLIR's linalg dialect. */
@NullMarked
package dev.irdl.linalg;

import org.jspecify.annotations.NullMarked;
