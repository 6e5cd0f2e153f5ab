/** A third party's dialect, with the notations of MLIR's index, linalg and llvm dialects. */
@DialectDef("note")
package example.notation;

import dev.irdl.annotation.DialectDef;
