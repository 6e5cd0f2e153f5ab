/** MLIR's ub dialect. */
@NullMarked
package dev.irdl.ub;

import org.jspecify.annotations.NullMarked;
