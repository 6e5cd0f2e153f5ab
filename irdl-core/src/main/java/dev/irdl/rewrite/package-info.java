/** What a dialect uses to say how its ops simplify: folds, patterns and constants. */
@NullMarked
package dev.irdl.rewrite;

import org.jspecify.annotations.NullMarked;
