package dev.irdl.arith.internal;

import dev.irdl.arith.OverflowFlag;
import dev.irdl.builtin.fold.Signedness;
import java.util.EnumSet;
import java.util.Set;

/** Works out which overflow flags a rewritten op may keep. */
public final class OverflowFlags {
  private OverflowFlags() {}

  /** Returns the flag which promises that a result fits: {@code nsw} or {@code nuw}. */
  public static OverflowFlag noWrap(Signedness signedness) {
    return signedness == Signedness.SIGNED ? OverflowFlag.NSW : OverflowFlag.NUW;
  }

  /** Returns a new set of the flags that two sets share. */
  public static Set<OverflowFlag> common(Set<OverflowFlag> first, Set<OverflowFlag> second) {
    Set<OverflowFlag> flags = EnumSet.noneOf(OverflowFlag.class);
    flags.addAll(first);
    flags.retainAll(second);
    return flags;
  }
}
