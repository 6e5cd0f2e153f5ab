/**
 * Compiles IR to bytecode, so that Java can call it and it can call Java. Start at {@link
 * dev.irdl.jvm.JvmCompiler}.
 *
 * <p>The package is also the jvm dialect, whose one type names a Java class.
 */
@DialectDef("jvm")
@NullMarked
package dev.irdl.jvm;

import dev.irdl.annotation.DialectDef;
import org.jspecify.annotations.NullMarked;
