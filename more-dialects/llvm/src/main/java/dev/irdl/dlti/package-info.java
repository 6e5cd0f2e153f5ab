/**
 * MLIR's dlti dialect: attributes that describe a target, such as its data layout. {@link
 * dev.irdl.dlti.Dlti} makes them.
 */
@DialectDef(
    value = "dlti",
    hooks = {DltiAttributes.class, Dialect.Leniency.class})
@NullMarked
package dev.irdl.dlti;

import dev.irdl.dialect.Dialect;

import dev.irdl.annotation.DialectDef;
import org.jspecify.annotations.NullMarked;
