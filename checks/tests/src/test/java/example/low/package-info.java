/** A third party's dialect, which is made of the helpers that the shipped dialects publish. */
// snippet: dialect
@DialectDef(
    value = "low",
    dependsOn = Arith.class,
    traits = {Inlinable.class, ArithConstantMaterializer.class},
    directives = AffineSyntax.class)
// end snippet
package example.low;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.rewrite.Inlinable;
