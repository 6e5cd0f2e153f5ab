/** A compiler from a small imperative language to the JVM. */
@NullMarked
package example.calc;

import org.jspecify.annotations.NullMarked;
