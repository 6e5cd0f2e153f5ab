/**
 * Building IR in the order in which it reads. An {@link dev.irdl.builder.IrBuilder} is the place
 * where factories insert their ops, and a {@link dev.irdl.builder.Scope} is an op whose regions are
 * being filled. Mistakes are refused when they are made, and by default each op records the line of
 * Java that asked for it.
 */
@NullMarked
package dev.irdl.builder;

import org.jspecify.annotations.NullMarked;
