package dev.irdl.linalg;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** Winograd's algorithm F(m, r), which gives m outputs at once for a filter of size r. */
@EnumDef(width = 32)
public enum WinogradTile {
  /** Two outputs for a filter of three. */
  @Case(name = "F_2_3")
  F_2_3(2, 3),
  /** Four outputs for a filter of three. */
  @Case(name = "F_4_3")
  F_4_3(4, 3),
  /** Two outputs for a filter of five. */
  @Case(name = "F_2_5")
  F_2_5(2, 5);

  final long outputs;
  final long filterSize;

  WinogradTile(long outputs, long filterSize) {
    this.outputs = outputs;
    this.filterSize = filterSize;
  }

  /** Returns how many inputs one tile of outputs depends on. */
  long inputs() {
    return outputs + filterSize - 1;
  }
}
