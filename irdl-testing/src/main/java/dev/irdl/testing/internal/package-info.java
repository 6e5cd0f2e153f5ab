/** Reads files of cases, and matches their {@code CHECK} directives as FileCheck does. */
@NullMarked
package dev.irdl.testing.internal;

import org.jspecify.annotations.NullMarked;
