/** What is worked out from the traits of nested ops. */
@NullMarked
package dev.irdl.internal.trait;

import org.jspecify.annotations.NullMarked;
