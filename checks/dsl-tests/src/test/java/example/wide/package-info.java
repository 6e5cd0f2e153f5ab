/** A dialect that spreads over two packages, and shares members through an interface. */
@DialectDef(value = "wide", packages = "parts", pureSyntax = true)
package example.wide;

import dev.irdl.annotation.DialectDef;
