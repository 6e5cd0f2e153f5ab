/** Writes MLIR's text, starting from {@code TextWriter}. */
@NullMarked
package dev.irdl.internal.text.write;

import org.jspecify.annotations.NullMarked;
