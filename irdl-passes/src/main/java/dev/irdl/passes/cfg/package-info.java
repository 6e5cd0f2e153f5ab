/**
 * Analyses of the blocks of one region, beyond the {@link dev.irdl.verify.Dominance} that core has.
 */
@NullMarked
package dev.irdl.passes.cfg;

import org.jspecify.annotations.NullMarked;
