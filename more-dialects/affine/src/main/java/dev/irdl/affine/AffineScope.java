package dev.irdl.affine;

import dev.irdl.ir.Trait;

/**
 * The regions of an op with this trait start an affine scope, as those of a function or any other
 * op that is {@link dev.irdl.trait.IsolatedFromAbove} do. Within a scope, a value of type {@code
 * index} is
 *
 * <ul>
 *   <li>a <em>symbol</em> if it is defined directly in the scope or outside it, is a constant, is
 *       computed from symbols by a pure op, or is a size of a buffer or a tensor that is defined
 *       directly in a scope or was given a symbol for that size;
 *   <li>a <em>dimension</em> if it is a symbol, is the index of an affine loop, or is computed from
 *       dimensions by an {@link ApplyOp}, a {@link LinearizeIndexOp} or a {@link
 *       DelinearizeIndexOp}.
 * </ul>
 *
 * <p>An unregistered op gets the benefit of the doubt: it may be pure, and may start a scope.
 */
public final class AffineScope implements Trait {
  /** Creates the trait. */
  public AffineScope() {}
}
