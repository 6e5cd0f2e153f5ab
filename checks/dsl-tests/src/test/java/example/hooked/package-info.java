/** Syntax whose hooks answer differently for text, or for ops, that look alike. */
@DialectDef("hooked")
package example.hooked;

import dev.irdl.annotation.DialectDef;
