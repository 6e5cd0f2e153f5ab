package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import java.util.Optional;

/** An op that reads or writes one value in memory, and may do so atomically. */
public interface MemoryAccess extends HasMemoryMetadata {
  /** The number of bytes that the address is a multiple of. By default the type decides. */
  @Property
  Optional<Long> alignment();

  /** Whether it must be neither removed nor reordered with other volatile accesses. */
  @Property(name = "volatile_")
  boolean markedVolatile();

  /** The threads that an atomic access synchronizes with. By default all are meant. */
  @Property(name = "syncscope")
  Optional<String> syncScope();
}
