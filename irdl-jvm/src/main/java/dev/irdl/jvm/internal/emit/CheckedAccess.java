package dev.irdl.jvm.internal.emit;

import dev.irdl.jvm.internal.code.Expr;
import java.util.BitSet;

/**
 * The part of an access that a loop has checked for all its rounds.
 *
 * @param position an {@code int}: the view's offset, and what these dimensions add to it
 */
record CheckedAccess(Expr position, BitSet dimensions) {}
