package dev.irdl.trait;

import dev.irdl.ir.Terminator;

/**
 * The op is a terminator that passes control to the op directly around it, and never further, as a
 * yield does and a {@code break} does not.
 *
 * <p>A terminator stays within the op directly around it only if one of these holds:
 *
 * <ul>
 *   <li>it has successors, or has this trait;
 *   <li>that op is {@link FunctionLike} or {@link IsolatedFromAbove};
 *   <li>its region's {@code @RegionDef} names it as the terminator, and no op of the same name ends
 *       a block of the enclosing function, as a {@code return} would.
 * </ul>
 *
 * <p>A {@link RegionBranch.Exit} says how far it goes. Any other terminator may leave any number of
 * ops, up to the nearest function. So may an unregistered op at the end of a block.
 */
public final class YieldsToParent extends Terminator {
  /** Creates the trait. */
  public YieldsToParent() {}
}
