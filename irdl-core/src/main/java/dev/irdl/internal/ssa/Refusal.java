package dev.irdl.internal.ssa;

import dev.irdl.ir.Operation;

/**
 * Why a slot stays in memory.
 *
 * @param slot the op that makes it
 * @param culprit the op that the reason speaks of
 */
public record Refusal(Operation slot, Reason reason, Operation culprit) {
  /** What is in the way. */
  public enum Reason {
    /**
     * The op is not a plain load or store of the slot, or has no place in an order of execution.
     */
    OTHER_USE,
    /** The op may read the slot before any store, and there is no value for that. */
    MAY_BE_UNSET,
    /** The op would have to pass the slot's value on, and cannot. */
    CANNOT_CARRY,
    /** The op reads the slot at an unknown time, which may be after another store. */
    READ_LATER
  }
}
