/** Checked arithmetic and arrays, as the source language has them. */
// snippet: dialect
@DialectDef(
    value = "calc",
    facade = "CalcOps",
    traits = {Inlinable.class, Constants.class})
// end snippet
@NullMarked
package example.calc.dialect;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
