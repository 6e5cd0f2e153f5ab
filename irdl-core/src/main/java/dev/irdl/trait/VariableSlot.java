package dev.irdl.trait;

import dev.irdl.attribute.Type;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/**
 * An op that makes a fresh cell of memory each time it runs. If nothing but {@link Load} and {@link
 * Store} ops uses the cell, {@code mem2reg} replaces it by SSA values.
 */
public interface VariableSlot extends OpInterface {
  /** Returns the cell. */
  default Value slot() {
    return asOperation().getResult(0);
  }

  /** Returns the type of the one value that the cell holds, or nothing if it holds several. */
  Optional<Type> slotType();

  /**
   * Returns a detached op whose result stands for what the cell holds before the first store. If
   * there is none, a cell that may be read that early stays in memory.
   */
  default Optional<Operation> createUnsetValue() {
    return Optional.empty();
  }

  /** An op that reads or writes one element of a cell or of any other buffer. */
  interface Access extends OpInterface {
    /** Returns the cell or the buffer. */
    Value accessed();

    /**
     * Returns what selects the element, such as its indices. Equal lists select the same element of
     * one buffer, and the empty list selects a whole cell.
     */
    default List<?> accessedElement() {
      return List.of();
    }

    /** Returns whether the op must reach memory, as a volatile or an atomic access must. */
    default boolean isVolatile() {
      return false;
    }
  }

  /** An op that reads an element, and does nothing else. */
  interface Load extends Access {
    /** Returns what is read. */
    default Value loaded() {
      return asOperation().getResult(0);
    }
  }

  /** An op that writes an element, and does nothing else. */
  interface Store extends Access {
    /** Returns what is written. */
    Value stored();
  }
}
