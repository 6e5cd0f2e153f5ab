/** A dialect that uses every feature of the DSL. */
@DialectDef(value = "kit", directives = Directives.class)
package dev.irdl.dsl.kit;

import dev.irdl.annotation.DialectDef;
