/** A small imperative language, whose ops state as little as a first draft would. */
@DialectDef(value = "lang", traits = Inlinable.class)
package dev.irdl.tests.lang;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
