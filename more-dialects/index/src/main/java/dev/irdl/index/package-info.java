/** MLIR's index dialect. */
@NullMarked
package dev.irdl.index;

import org.jspecify.annotations.NullMarked;
