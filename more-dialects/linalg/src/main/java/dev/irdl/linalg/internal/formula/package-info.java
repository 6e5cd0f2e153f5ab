/** Reads index notation, and builds the bodies that it stands for. */
@NullMarked
package dev.irdl.linalg.internal.formula;

import org.jspecify.annotations.NullMarked;
