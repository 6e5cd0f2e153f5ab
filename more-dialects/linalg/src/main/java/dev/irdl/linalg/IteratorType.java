package dev.irdl.linalg;

import dev.irdl.annotation.EnumDef;

/** What one loop of a structured op does. */
@EnumDef(name = "iterator_type")
public enum IteratorType {
  /** Its iterations are independent, and may run in any order. */
  PARALLEL,
  /** Its iterations accumulate in the same elements. */
  REDUCTION
}
