/** Writes loaded dialects as annotated Java, for people to go on editing. */
@NullMarked
package dev.irdl.irdl.javagen;

import org.jspecify.annotations.NullMarked;
