/** Lowers ops, and the types of their values, from some dialects to others. */
@NullMarked
package dev.irdl.passes.conversion;

import org.jspecify.annotations.NullMarked;
