package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;
import java.util.EnumSet;
import java.util.Set;

/** A promise that an integer op does not wrap around. If it does, its result is poison. */
@EnumDef(name = "overflow", flags = true, width = 32)
public enum OverflowFlag {
  /** No wrapping when the operands are read as signed. */
  NSW,
  /** No wrapping when the operands are read as unsigned. */
  NUW;

  /** Returns a new set of the flags that two sets share. */
  static Set<OverflowFlag> common(Set<OverflowFlag> first, Set<OverflowFlag> second) {
    Set<OverflowFlag> flags = EnumSet.noneOf(OverflowFlag.class);
    flags.addAll(first);
    flags.retainAll(second);
    return flags;
  }
}
