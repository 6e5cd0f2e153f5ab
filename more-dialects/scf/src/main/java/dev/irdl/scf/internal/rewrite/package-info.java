/** The canonical forms of the ops, and what those need to know about loops and bodies. */
@NullMarked
package dev.irdl.scf.internal.rewrite;

import org.jspecify.annotations.NullMarked;
