package dev.irdl.trait;

import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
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
   * Changes the stated type to one with other numbers of parameters or results. The lists give, for
   * each new parameter and result, the index of the old one that it comes from: splitting the first
   * of two parameters gives {@code [0, 0, 1]}. Override this to keep their attributes in step.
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

  /** Returns a detached jump to a block. Without one, only a body of one block is inlined. */
  default Optional<Operation> createJump(Block target, List<Value> arguments) {
    return Optional.empty();
  }
}
