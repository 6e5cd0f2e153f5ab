/** The solvers, and the passes that rest on them. */
@NullMarked
package dev.irdl.passes.internal.dataflow;

import org.jspecify.annotations.NullMarked;
