/**
 * MLIR's memref dialect: allocating buffers, reading and writing them, and views into them. {@link
 * dev.irdl.memref.MemRef} builds its ops, and works out the types of views.
 */
@DialectDef(
    value = "memref",
    dependsOn = Arith.class,
    facade = "MemRef",
    traits = {Inlinable.class, ArithConstantMaterializer.class},
    directives = {IndexList.class, PrefetchSyntax.class})
@NullMarked
package dev.irdl.memref;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.builtin.IndexList;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
