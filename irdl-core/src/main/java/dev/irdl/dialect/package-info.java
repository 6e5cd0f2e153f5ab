/** Dialects, the definitions of their types and attributes, and the contexts that gather them. */
@NullMarked
package dev.irdl.dialect;

import org.jspecify.annotations.NullMarked;
