/** Compares diagnostics with the {@code expected-error} comments of a test file. */
@NullMarked
package dev.irdl.internal.diagnostic;

import org.jspecify.annotations.NullMarked;
