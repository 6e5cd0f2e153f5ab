/** Finds the ops that compute what a dominating op has computed. */
@NullMarked
package dev.irdl.passes.internal.cse;

import org.jspecify.annotations.NullMarked;
