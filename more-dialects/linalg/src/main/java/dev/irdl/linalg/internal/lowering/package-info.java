/** Turns structured ops into generic ones, and into loops. */
@NullMarked
package dev.irdl.linalg.internal.lowering;

import org.jspecify.annotations.NullMarked;
