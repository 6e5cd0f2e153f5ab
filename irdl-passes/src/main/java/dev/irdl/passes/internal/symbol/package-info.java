/** Finds the references to symbols, and the symbols that have none. */
@NullMarked
package dev.irdl.passes.internal.symbol;

import org.jspecify.annotations.NullMarked;
