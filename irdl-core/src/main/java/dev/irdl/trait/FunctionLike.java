package dev.irdl.trait;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/**
 * A named op whose region can be called, and is left through {@link ReturnLike} ops.
 *
 * <p>It need not store a {@link FunctionType}. An op with a type of its own, such as {@code
 * !llvm.func<i32 (ptr, ...)>}, translates in {@link #functionType} and {@link #setFunctionType},
 * and says in {@link #acceptsFunctionType} what its type can express.
 */
public interface FunctionLike extends OpInterface {
  /** The property that holds a dictionary of attributes for each parameter, if any has some. */
  String ARGUMENT_ATTRIBUTES = "arg_attrs";

  /** The property that holds a dictionary of attributes for each result, if any has some. */
  String RESULT_ATTRIBUTES = "res_attrs";

  /** Returns the types of the parameters and the results. */
  FunctionType functionType();

  /** Changes the stated type, and leaves the body as it is. */
  void setFunctionType(FunctionType type);

  /** Returns whether {@link #setFunctionType} can take a type. Some allow only one result, say. */
  default boolean acceptsFunctionType(FunctionType type) {
    return true;
  }

  /** Returns whether a call may pass more values than there are parameters. */
  default boolean isVariadic() {
    return false;
  }

  /**
   * Returns whether a call is sure to run this body, on the very values that it passes. That is not
   * so if the linker may choose another body, or if a parameter points to a copy.
   */
  default boolean runsAsCalled() {
    return true;
  }

  /**
   * Changes the stated type to one with other numbers of parameters or results. The lists give, for
   * each new parameter and result, the index of the old one that it comes from and whose attributes
   * it gets: splitting the first of two parameters gives {@code [0, 0, 1]}. Override this to keep
   * other data for each in step.
   */
  default void reshapeFunctionType(
      FunctionType type, List<Integer> parameterOrigins, List<Integer> resultOrigins) {
    rearrange(ARGUMENT_ATTRIBUTES, functionType().inputs().size(), parameterOrigins);
    rearrange(RESULT_ATTRIBUTES, functionType().results().size(), resultOrigins);
    setFunctionType(type);
  }

  private void rearrange(String property, int oldCount, List<Integer> origins) {
    Operation op = requireNonNull(body().getParentOp());
    if (op.getAttribute(property).orElse(null) instanceof ArrayAttr old
        && old.elements().size() == oldCount) {
      op.setAttribute(property, ArrayAttr.of(origins.stream().map(old.elements()::get).toList()));
    }
  }

  /** Returns the body, which has no blocks if the function is only declared. */
  Region body();

  /**
   * Returns whether calls may be replaced by a copy of the body. By default those of a variadic
   * function may not, since the copy would read the extra arguments of its new function.
   */
  default boolean allowsInlining() {
    return !isVariadic() && runsAsCalled();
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
