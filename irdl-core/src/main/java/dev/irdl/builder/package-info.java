/** Building IR in order, at an insertion point. */
@NullMarked
package dev.irdl.builder;

import org.jspecify.annotations.NullMarked;
