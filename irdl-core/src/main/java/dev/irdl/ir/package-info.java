/**
 * The IR: ops that hold regions of blocks of ops, and the values that flow between them.
 *
 * <p>Inserting, moving or erasing an op and setting an operand take constant time. A call that
 * would break the structure throws and changes nothing. Lists that accessors return are snapshots,
 * so the IR can be changed while one is iterated.
 *
 * <p>IR is not synchronised. Threads may read the same IR, or change different ops that are
 * isolated from above. Making, cloning or erasing an op changes the values that it uses, even if it
 * is in no block.
 */
@NullMarked
package dev.irdl.ir;

import org.jspecify.annotations.NullMarked;
