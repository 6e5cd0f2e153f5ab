/** The verifier's rounds and checks, and the tree of dominators. */
@NullMarked
package dev.irdl.internal.verify;

import org.jspecify.annotations.NullMarked;
