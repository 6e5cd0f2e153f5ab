/** Turns any dialect into MLIR's irdl ops, and says what those cannot express. */
@NullMarked
package dev.irdl.irdl.export;

import org.jspecify.annotations.NullMarked;
