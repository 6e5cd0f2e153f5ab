/**
 * MLIR's irdl dialect, in which dialects are described as IR.
 *
 * <p>Most programs need only the packages beside it: {@link dev.irdl.irdl.load.DialectLoader} makes
 * dialects from text, {@link dev.irdl.irdl.export.IrdlExport} turns a dialect into these ops, and
 * {@code dev.irdl.irdl.javagen.JavaSources} writes loaded dialects as Java.
 */
@DialectDef(value = "irdl", directives = NamedValues.class)
@NullMarked
package dev.irdl.irdl;

import dev.irdl.annotation.DialectDef;
import org.jspecify.annotations.NullMarked;
