/**
 * SSA construction, for {@code mem2reg} and for the builder's variables. Start at {@link
 * dev.irdl.internal.ssa.Promotion}.
 */
@NullMarked
package dev.irdl.internal.ssa;

import org.jspecify.annotations.NullMarked;
