/** Which values are dimensions and symbols, and keeping that so through passes. */
@NullMarked
package dev.irdl.affine.internal.rules;

import org.jspecify.annotations.NullMarked;
