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
