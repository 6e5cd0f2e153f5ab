/**
 * Analyses of what values and memory may hold, and the solvers for analyses of your own. An
 * analysis is a plain object that a pass makes. Its answers hold until the IR changes.
 */
@NullMarked
package dev.irdl.passes.dataflow;

import org.jspecify.annotations.NullMarked;
