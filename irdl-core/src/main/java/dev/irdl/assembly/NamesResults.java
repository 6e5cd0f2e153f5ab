package dev.irdl.assembly;

import dev.irdl.ir.OpInterface;

/** An op that suggests names for its results, as {@code %c1} is for a constant. */
public interface NamesResults extends OpInterface {
  /**
   * Returns the name for a result, or the empty string. A result with no name joins the group of
   * the one before it, as in {@code %sizes#1}.
   */
  String resultName(int index);
}
