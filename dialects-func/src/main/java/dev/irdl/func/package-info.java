/** MLIR's func dialect: functions, calls and returns. {@link dev.irdl.func.Func} builds them. */
@DialectDef(
    value = "func",
    traits = {Inlinable.class, FunctionConstants.class})
@NullMarked
package dev.irdl.func;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
