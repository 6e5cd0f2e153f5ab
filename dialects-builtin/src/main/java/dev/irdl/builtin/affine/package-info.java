/** Affine expressions, and the maps and integer sets that are made of them. */
@NullMarked
package dev.irdl.builtin.affine;

import org.jspecify.annotations.NullMarked;
