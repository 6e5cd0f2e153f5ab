package dev.irdl.func;

import dev.irdl.annotation.Factory;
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
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A function that is being defined. It gathers its parameters as it goes, and unless its result
 * types are declared, the first return decides them.
 */
public final class FunctionScope extends Scope {
  private boolean declared;
  private FunctionType gathered = op().functionType();
  private int gatheredInputs;
  private @Nullable Operation firstReturn;

  private FunctionScope(IrBuilder builder, String name) {
    super(builder, Kind.FUNCTION, Func.funcBuilder(name, FunctionType.of(List.of(), List.of())));
  }

  /** Opens a function, which is public and so far has no parameters. */
  @Factory
  static FunctionScope define(IrBuilder builder, String name) {
    return new FunctionScope(builder, name);
  }

  /** Defines a function whose parameters and body a lambda gives. */
  @Factory
  static FuncOp define(IrBuilder builder, String name, Consumer<? super FunctionScope> body) {
    return fill(define(builder, name), body).op();
  }

  /** Returns the function, whose type is always that of what has been gathered so far. */
  @Override
  public FuncOp op() {
    return (FuncOp) super.op();
  }

  /** Adds a parameter after the others, at any time before the function ends. */
  public Value parameter(String name, Type type) {
    requireOpen("take a parameter");
    BlockArgument parameter = op().body().getEntry().addArgument(type, builder().location());
    parameter.setName(name);
    // Unless the op was changed behind this scope's back, the other inputs need no second look.
    if (parameter.getIndex() == gatheredInputs && gathered.equals(op().functionType())) {
      store(gathered.withInput(type));
    } else {
      setType(resultTypes());
    }
    return parameter;
  }

  /** Declares the result types. A function that calls itself needs them before the call. */
  public FunctionScope results(Type... types) {
    return results(List.of(types));
  }

  /** Declares the result types. A function that calls itself needs them before the call. */
  public FunctionScope results(List<? extends Type> types) {
    requireOpen("declare its results");
    if (firstReturn != null && !types.equals(resultTypes())) {
      throw error("cannot declare the results %s: %s", types, commitment());
    }
    setType(types);
    declared = true;
    return this;
  }

  /** Sets who may refer to the function. */
  public FunctionScope visibility(Symbol.Visibility visibility) {
    return attribute(
        Symbol.VISIBILITY,
        visibility == Symbol.Visibility.PUBLIC
            ? AbsentAttr.VALUE
            : StringAttr.of(visibility.keyword()));
  }

  /** Adds an attribute to the function, or sets the property of that name. */
  public FunctionScope attribute(String name, Attribute value) {
    requireOpen("take an attribute");
    op().setAttribute(name, value);
    return this;
  }

  /** Ends the current block with a return. There is no need to return nothing at the end. */
  public void returns(Value... values) {
    returns(List.of(values));
  }

  /** Ends the current block with a return. There is no need to return nothing at the end. */
  public void returns(List<? extends Value> values) {
    terminate("return", Func.returnBuilder(values));
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    if (terminator instanceof ReturnOp
        && (declared || firstReturn != null)
        && !terminator.getOperandTypes().equals(resultTypes())) {
      throw error("cannot return %s: %s", terminator.getOperandTypes(), commitment());
    }
  }

  @Override
  protected void terminated(Operation terminator) {
    if (terminator instanceof ReturnOp && firstReturn == null) {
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
              op().body().getBlocks().indexOf(block), commitment())
          : error("cannot end without a return after %s: %s", last, commitment());
    }
    return Func.returnBuilder(List.of());
  }

  @Override
  protected void complete() {
    if (!op().isDeclaration()) {
      setType(resultTypes());
    }
  }

  private String commitment() {
    return firstReturn == null
        ? format("it is declared to return %s", resultTypes())
        : format("%s returns %s", firstReturn, resultTypes());
  }

  private List<Type> resultTypes() {
    return op().functionType().results();
  }

  private void setType(List<? extends Type> results) {
    store(FunctionType.of(op().body().getEntry().getArgumentTypes(), results));
  }

  private void store(FunctionType type) {
    op().setFunctionType(type);
    gathered = type;
    gatheredInputs = op().body().getEntry().getArgumentCount();
  }
}
