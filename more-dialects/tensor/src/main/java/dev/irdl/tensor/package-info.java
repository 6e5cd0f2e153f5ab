/**
 * MLIR's tensor dialect: making tensors, reading them, and deriving others from them. A tensor
 * never changes, so an op that writes yields a new one. {@link dev.irdl.tensor.Tensor} builds the
 * ops, and works out their types.
 */
@DialectDef(
    value = "tensor",
    hooks = TensorLeniency.class,
    dependsOn = Arith.class,
    traits = {Inlinable.class, ArithConstantMaterializer.class},
    directives = IndexList.class)
@NullMarked
package dev.irdl.tensor;

import dev.irdl.annotation.DialectDef;
import dev.irdl.arith.Arith;
import dev.irdl.arith.ArithConstantMaterializer;
import dev.irdl.builtin.IndexList;
import dev.irdl.rewrite.Inlinable;
import org.jspecify.annotations.NullMarked;
