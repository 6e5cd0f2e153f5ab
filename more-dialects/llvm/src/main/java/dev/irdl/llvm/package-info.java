/** MLIR's llvm dialect. */
@NullMarked
package dev.irdl.llvm;

import org.jspecify.annotations.NullMarked;
