/**
 * The dialect of a small accelerator. Tensors lie in global memory. A kernel loads tiles of them
 * into the memories of one core, computes there and stores the results; an orchestration function
 * spreads kernels over the cores.
 */
@DialectDef(value = "tile", directives = Size.class)
@NullMarked
package example.tile;

import dev.irdl.annotation.DialectDef;
import org.jspecify.annotations.NullMarked;
