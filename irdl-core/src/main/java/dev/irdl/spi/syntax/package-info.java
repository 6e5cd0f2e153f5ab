/**
 * The syntax of a type or an attribute, as its definition holds it. For generated code and for
 * dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.syntax;

import org.jspecify.annotations.NullMarked;
