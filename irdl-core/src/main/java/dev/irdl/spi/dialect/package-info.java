/**
 * The definition of a type or an attribute that has named parameters. For generated code and for
 * dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.dialect;

import org.jspecify.annotations.NullMarked;
