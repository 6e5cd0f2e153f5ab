/** Ops that are referred to by name, and the tables in which names are looked up. */
@NullMarked
package dev.irdl.symbol;

import org.jspecify.annotations.NullMarked;
