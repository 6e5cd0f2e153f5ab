package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** How an access is ordered among those of other threads. */
@EnumDef
public enum AtomicOrdering {
  /** It is an ordinary access. */
  NOT_ATOMIC,
  /** It is never torn, as for a Java field. */
  UNORDERED,
  /** All threads agree on the order of accesses to its address. */
  MONOTONIC,
  /** No later access moves before it. */
  @Case(value = 4)
  ACQUIRE,
  /** No earlier access moves after it. */
  @Case(value = 5)
  RELEASE,
  /** It both acquires and releases. */
  @Case(value = 6)
  ACQ_REL,
  /** As well as that, all threads agree on the order of all such accesses. */
  @Case(value = 7)
  SEQ_CST
}
