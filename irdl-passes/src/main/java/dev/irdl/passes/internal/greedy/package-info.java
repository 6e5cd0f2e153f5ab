/** The greedy driver's worklists, and the rewrites that it applies to every op. */
@NullMarked
package dev.irdl.passes.internal.greedy;

import org.jspecify.annotations.NullMarked;
