/** Interns, walks and rebuilds attributes. */
@NullMarked
package dev.irdl.internal.attribute;

import org.jspecify.annotations.NullMarked;
