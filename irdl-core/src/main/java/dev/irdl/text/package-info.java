/**
 * MLIR's text. {@link dev.irdl.text.IrParser} reads it and {@link dev.irdl.text.IrPrinter} writes
 * it. Both work on bytes, since strings in the IR need not be UTF-8.
 */
@NullMarked
package dev.irdl.text;

import org.jspecify.annotations.NullMarked;
