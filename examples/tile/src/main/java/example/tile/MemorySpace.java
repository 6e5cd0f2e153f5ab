package example.tile;

import dev.irdl.annotation.EnumDef;

/** Where a buffer lies. */
@EnumDef(name = "space")
public enum MemorySpace {
  /** The memory that all cores share. */
  GLOBAL,
  /** A core's memory for element-wise work. */
  VECTOR,
  /** The left input of a core's matrix unit. */
  LEFT,
  /** The right input of a core's matrix unit. */
  RIGHT,
  /** The output of a core's matrix unit. */
  ACCUMULATOR
}
