package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;

/** A promise that an integer op does not wrap around. If it does, its result is poison. */
@EnumDef(name = "overflow", flags = true, width = 32)
public enum OverflowFlag {
  /** No wrapping when the operands are read as signed. */
  NSW,
  /** No wrapping when the operands are read as unsigned. */
  NUW
}
