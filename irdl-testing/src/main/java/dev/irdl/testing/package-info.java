/** AssertJ assertions on IR, and folders of {@code .mlir} files as JUnit 5 tests. */
@NullMarked
package dev.irdl.testing;

import org.jspecify.annotations.NullMarked;
