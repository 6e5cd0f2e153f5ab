/** Turns the ops into blocks and branches. */
@NullMarked
package dev.irdl.scf.internal.lowering;

import org.jspecify.annotations.NullMarked;
