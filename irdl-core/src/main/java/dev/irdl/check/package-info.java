/** Ready-made constraint annotations for scalar types, numbers and lists. */
@NullMarked
package dev.irdl.check;

import org.jspecify.annotations.NullMarked;
