/** An op whose syntax implies its body. */
@DialectDef("implied")
package example.implied;

import dev.irdl.annotation.DialectDef;
