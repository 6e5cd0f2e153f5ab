package dev.irdl.assembly;

import dev.irdl.ir.Block;
import dev.irdl.ir.OpInterface;

/**
 * An op that suggests names for the arguments of the blocks in its regions, as {@code %in} and
 * {@code %out} are in a loop's body. A name that is taken gets a suffix, as in {@code %in_0}. The
 * generic form has no such names.
 *
 * <pre>{@code
 * public String argumentName(Block block, int index) {
 *   return index < inputs().size() ? "in" : "out";
 * }
 * }</pre>
 */
public interface NamesArguments extends OpInterface {
  /** Returns the name for an argument of one of the op's blocks, or the empty string. */
  String argumentName(Block block, int index);
}
