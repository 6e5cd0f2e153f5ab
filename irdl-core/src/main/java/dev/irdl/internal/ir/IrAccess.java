package dev.irdl.internal.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Member;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The few private parts of ops that the parser, the printer, the verifier and the passes need. Java
 * has no visibility between package and public, so the package of {@link Operation} hands them
 * over.
 */
public abstract class IrAccess {
  private static @Nullable IrAccess installed;

  /** A constant, so that the JIT inlines every call. */
  private static final class Holder {
    static final IrAccess ACCESS = await();

    private static IrAccess await() {
      try {
        MethodHandles.lookup().ensureInitialized(Operation.class);
      } catch (IllegalAccessException e) {
        throw new AssertionError(e);
      }
      return requireNonNull(installed);
    }
  }

  /** Called once, when {@link Operation} is initialised. */
  public static void install(IrAccess access) {
    installed = access;
  }

  public static IrAccess get() {
    return Holder.ACCESS;
  }

  /** Returns an op's stored properties by position. The array is shared, and never changes. */
  public abstract @Nullable Attribute[] properties(Operation op);

  /** Returns the values of each {@link PerDefinition}. */
  public abstract @Nullable Object[] derived(OpDefinition definition);

  public abstract void setDerived(OpDefinition definition, @Nullable Object[] values);

  /** Runs an op's traits and its {@code verify} hook, and nothing else. */
  public abstract void runVerifyHooks(Operation op, Verification check);

  /** Returns the op around an op that no other holds, which may be that op itself. */
  public abstract Operation outermost(Operation op);

  /**
   * Returns the op, or the op around it, that lies in a block or in the same region as that block,
   * or null if there is none.
   */
  public abstract @Nullable Operation beside(Block block, Operation op);

  /** Returns the op, or the nearest op around it, that has a definition, or null. */
  public abstract @Nullable Operation nearest(Operation op, OpDefinition definition);

  /**
   * Returns the op, or the nearest op around it, that is of a class or has a trait of that class,
   * or null.
   */
  public abstract @Nullable Operation nearest(Operation op, Class<?> kind);

  /** Returns whether an op was marked as verified, and has not changed since. */
  public abstract boolean isVerified(Operation op);

  public abstract void markVerified(Operation op);

  /** Marks a copy as verified if its model is, whose members it must have with the same types. */
  public abstract void markLike(Operation copy, Operation model);

  /** Returns the {@code Contents} of an op's constants, and of its operands' and results' types. */
  public abstract int contentsOf(Operation op);

  /**
   * Returns a detached op with a model's definition, constants and result types, and no location.
   */
  public abstract Operation copy(Operation model);

  /** Returns a new op of an expression's definition, from the members that a builder needs. */
  public abstract Operation makeExpression(OpDefinition definition, Object[] arguments);

  /** Returns what a builder was given for a member, unless it is null. */
  public abstract Object requireGiven(
      OpDefinition definition, Member member, @Nullable Object value);

  /** Gives an op that has just been copied one more operand. */
  public abstract void addOperand(Operation copy, Value value);

  /** Gives an op that has just been copied its successors. */
  public abstract void setSuccessors(Operation copy, Block[] successors);

  /** Gives all regions of an op to its neighbour, which has none, in constant time. */
  public abstract void moveRegions(Operation from, Operation to);

  /**
   * Returns a block's place in its region. After a change there, the first call takes linear time.
   */
  public abstract int indexOf(Block block);
}
