package dev.irdl.spi.signature;

import dev.irdl.constraint.Constraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a region must look like.
 *
 * @param minBlocks the least number of blocks
 * @param maxBlocks the greatest number of blocks
 * @param arguments a constraint for each argument of the entry block, or null for any arguments
 * @param terminator the full name of the op that ends each block, or null for any terminator
 * @param implicit whether custom syntax leaves out a terminator that holds nothing
 */
public record RegionRule(
    int minBlocks,
    int maxBlocks,
    @Nullable List<Constraint> arguments,
    @Nullable String terminator,
    boolean implicit) {
  /** The rule that allows any region. */
  public static final RegionRule ANY = new RegionRule(0, Integer.MAX_VALUE, null, null, false);
}
