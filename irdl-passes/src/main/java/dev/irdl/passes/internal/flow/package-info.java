/** The one reading of control flow that all analyses share. */
@NullMarked
package dev.irdl.passes.internal.flow;

import org.jspecify.annotations.NullMarked;
