package dev.irdl.trait;

import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/** A named op whose region can be called, and is left through {@link ReturnLike} ops. */
public interface FunctionLike extends OpInterface {
  /** Returns the types of the parameters and the results. */
  FunctionType functionType();

  /** Changes the stated type, and leaves the body as it is. */
  void setFunctionType(FunctionType type);

  /**
   * Changes the stated type to one with other numbers of parameters or results. For each of those,
   * a list gives the index of the old one that it comes from, so that an op that stores data for
   * each can keep that data in step.
   */
  default void reshapeFunctionType(
      FunctionType type, List<Integer> parameterOrigins, List<Integer> resultOrigins) {
    setFunctionType(type);
  }

  /** Returns the body, which has no blocks if the function is only declared. */
  Region body();

  /** Returns whether calls may be replaced by a copy of the body. */
  default boolean allowsInlining() {
    return true;
  }

  /**
   * Returns a detached jump to a block, with which the inliner replaces a return. By default there
   * is none, and the inliner asks the {@link JumpMaterializer} of a branch in the body.
   */
  default Optional<Operation> createJump(Block target, List<Value> arguments) {
    return Optional.empty();
  }

  /**
   * Makes unconditional jumps. A dialect of branches lists one among its traits, so that any
   * function that holds those branches can be inlined though it has several returns.
   */
  interface JumpMaterializer extends Trait {
    /** Returns a detached op that jumps to a block and passes it values. */
    Operation materialize(Block target, List<Value> arguments);
  }
}
