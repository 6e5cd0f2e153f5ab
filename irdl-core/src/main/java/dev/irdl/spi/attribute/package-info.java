/**
 * The definitions behind attributes, and the attributes that stand in for what has none. For
 * generated code and for dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.attribute;

import org.jspecify.annotations.NullMarked;
