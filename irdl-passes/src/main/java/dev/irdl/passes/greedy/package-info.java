/** Applies folds and patterns until nothing changes. */
@NullMarked
package dev.irdl.passes.greedy;

import org.jspecify.annotations.NullMarked;
