/**
 * What generated code calls. It needs only the JDK and plain arithmetic, as it is copied into jars.
 */
@NullMarked
package dev.irdl.jvm.internal.runtime;

import org.jspecify.annotations.NullMarked;
