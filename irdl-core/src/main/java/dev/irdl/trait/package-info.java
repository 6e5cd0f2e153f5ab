/** The traits and interfaces that the verifier and the stock passes understand. */
@NullMarked
package dev.irdl.trait;

import org.jspecify.annotations.NullMarked;
