/** What is remembered about ops and their definitions, and the way to their private parts. */
@NullMarked
package dev.irdl.internal.ir;

import org.jspecify.annotations.NullMarked;
