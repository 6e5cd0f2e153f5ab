/**
 * Makes dialects at run time from MLIR's irdl ops or from the {@code .irdl} language. Start with
 * {@link dev.irdl.irdl.load.DialectLoader}.
 */
@NullMarked
package dev.irdl.irdl.load;

import org.jspecify.annotations.NullMarked;
