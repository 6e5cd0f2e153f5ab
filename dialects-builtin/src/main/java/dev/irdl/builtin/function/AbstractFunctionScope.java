package dev.irdl.builtin.function;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builder.Scope;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.FunctionLike;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function that is being defined. It gathers its parameters as it goes, and unless its result
 * types are declared, the first return decides them.
 *
 * <p>A dialect extends this for its own {@link FunctionLike} op, and opens the scope from a factory
 * method.
 *
 * @param <S> the subclass, which the methods return so that calls can be chained
 */
public abstract class AbstractFunctionScope<S extends AbstractFunctionScope<S>> extends Scope {
  private final FunctionLike function;
  private final Class<? extends Operation> returnClass;
  private boolean declared;
  private @Nullable Operation firstReturn;

  /** The type that this scope last gave the op, and the number of its parameters. */
  private FunctionType gathered;

  private int gatheredInputs;

  /**
   * Inserts a function and moves the builder into its body.
   *
   * @param unbuilt the builder of a function with no parameters and no results
   * @param returnClass the class of the ops that {@link #returnBuilder} builds
   */
  @SuppressWarnings("this-escape") // Only the op that the superclass holds is asked for.
  protected AbstractFunctionScope(
      IrBuilder builder,
      OpBuilder<? extends FunctionLike, ?> unbuilt,
      Class<? extends Operation> returnClass) {
    super(builder, Kind.FUNCTION, unbuilt);
    this.function = super.op().as(FunctionLike.class).orElseThrow();
    this.returnClass = returnClass;
    this.gathered = function.functionType();
  }

  /** Returns the builder of the op that returns these values. */
  protected abstract OpBuilder<?, ?> returnBuilder(List<? extends Value> values);

  /** Adds a parameter after the others, at any time before the function ends. */
  public final Value parameter(String name, Type type) {
    requireOpen("take a parameter");
    Block entry = function.body().getEntry();
    // Listing the entry's types each time would be quadratic, so that is done only if the op was
    // changed from outside this scope.
    boolean inStep =
        entry.getArgumentCount() == gatheredInputs && gathered.equals(function.functionType());
    FunctionType extended = accepted((inStep ? gathered : typeWith(resultTypes())).withInput(type));
    BlockArgument parameter = entry.addArgument(type, builder().location());
    parameter.setName(name);
    store(extended);
    return parameter;
  }

  /** Declares the result types. A function that calls itself needs them before the call. */
  public final S results(Type... types) {
    return results(List.of(types));
  }

  /** Declares the result types. A function that calls itself needs them before the call. */
  public final S results(List<? extends Type> types) {
    requireOpen("declare its results");
    if (firstReturn != null && !types.equals(resultTypes())) {
      throw error("cannot declare the results %s: %s", types, commitment());
    }
    setType(types);
    declared = true;
    return self();
  }

  /** Sets who may refer to the function. */
  public final S visibility(Symbol.Visibility visibility) {
    return attribute(
        Symbol.VISIBILITY,
        visibility == Symbol.Visibility.PUBLIC
            ? AbsentAttr.VALUE
            : StringAttr.of(visibility.keyword()));
  }

  /** Adds an attribute to the function, or sets the property of that name. */
  public final S attribute(String name, Attribute value) {
    requireOpen("take an attribute");
    op().setAttribute(name, value);
    return self();
  }

  /**
   * Ends the current block with a return. There is no need to return nothing at the end. Within a
   * loop or a conditional, this {@linkplain #returnsEarly(Value...) returns early}.
   */
  public final void returns(Value... values) {
    returns(List.of(values));
  }

  /** Returns, as {@link #returns(Value...)} does. */
  public final void returns(List<? extends Value> values) {
    if (isOpen() && !op().equals(builder().block().getParentOp())) {
      returnsEarly(values);
    } else {
      terminate("return", returnBuilder(values));
    }
  }

  /**
   * Returns from any depth, as a source language's {@code return} does. What is built after this in
   * the same block is dropped, and the function needs no other return if every path has one.
   */
  public final void returnsEarly(Value... values) {
    returnsEarly(List.of(values));
  }

  /** Returns from any depth, as {@link #returnsEarly(Value...)} does. */
  public final void returnsEarly(List<? extends Value> values) {
    requireOpen("return");
    checkReturned(Value.typesOf(values));
    returned(exitFunction(values, this::returnBuilder));
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    if (returnClass.isInstance(terminator)) {
      checkReturned(terminator.getOperandTypes());
    }
  }

  private void checkReturned(List<Type> returned) {
    if (!declared && firstReturn == null) {
      accepted(typeWith(returned));
    } else if (!returned.equals(resultTypes())) {
      throw error("cannot return %s: %s", returned, commitment());
    }
  }

  @Override
  protected void terminated(Operation terminator) {
    if (returnClass.isInstance(terminator)) {
      returned(terminator);
    }
  }

  private void returned(Operation terminator) {
    if (firstReturn == null) {
      firstReturn = terminator;
      setType(terminator.getOperandTypes());
    }
  }

  @Override
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    if (!resultTypes().isEmpty()) {
      Operation last = block.getLast();
      throw last == null
          ? error(
              "cannot end without a return in block #%s: %s",
              function.body().getBlocks().indexOf(block), commitment())
          : error("cannot end without a return after %s: %s", last, commitment());
    }
    return returnBuilder(List.of());
  }

  @Override
  protected void complete() {
    if (!function.body().isEmpty()) {
      setType(resultTypes());
    }
  }

  private String commitment() {
    return firstReturn == null
        ? format("it is declared to return %s", resultTypes())
        : format("%s returns %s", firstReturn, resultTypes());
  }

  private List<Type> resultTypes() {
    return function.functionType().results();
  }

  private FunctionType typeWith(List<? extends Type> results) {
    return FunctionType.of(function.body().getEntry().getArgumentTypes(), results);
  }

  private FunctionType accepted(FunctionType type) {
    if (!function.acceptsFunctionType(type)) {
      throw error("cannot have the type %s", type);
    }
    return type;
  }

  private void setType(List<? extends Type> results) {
    store(accepted(typeWith(results)));
  }

  private void store(FunctionType type) {
    function.setFunctionType(type);
    gathered = type;
    gatheredInputs = function.body().getEntry().getArgumentCount();
  }

  @SuppressWarnings("unchecked") // A subclass gives itself as the type argument.
  private S self() {
    return (S) this;
  }
}
