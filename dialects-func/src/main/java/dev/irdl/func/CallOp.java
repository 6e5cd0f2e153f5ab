package dev.irdl.func;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.CallLike;
import java.util.List;
import java.util.Optional;

/** Calls a function of the nearest symbol table by its name. */
@OpDef(
    name = "call",
    format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)")
public abstract class CallOp extends Operation implements CallLike, SymbolUser {
  private static final String CALLEE = "callee";

  /** The function's name. */
  @Property(storage = FlatSymbolRef.class)
  public abstract String callee();

  /** One value for each parameter. */
  @Operand
  public abstract List<Value> operands();

  /** What the function returns. */
  @Result
  public abstract List<Value> results();

  /** What this call says about each of its operands. */
  @Property(name = FuncOp.ARGUMENT_ATTRIBUTES)
  public abstract Optional<List<DictionaryAttr>> argumentAttributes();

  /** What this call says about each of its results. */
  @Property(name = FuncOp.RESULT_ATTRIBUTES)
  public abstract Optional<List<DictionaryAttr>> resultAttributes();

  /** Whether this call must stay a call. */
  @Property(name = "no_inline")
  public abstract boolean noInline();

  /** Inserts a call, whose name and result types are those of a function. */
  @Factory
  static CallOp call(IrBuilder builder, FuncOp function, List<? extends Value> operands) {
    return Func.callBuilder(function.name(), operands, function.functionType().results())
        .withAttribute(CALLEE, function.reference())
        .insert(builder);
  }

  /** Inserts a call, whose name and result types are those of a function. */
  @Factory
  static CallOp call(IrBuilder builder, FuncOp function, Value... operands) {
    return call(builder, function, List.of(operands));
  }

  @Override
  public SymbolRefAttr calledSymbol() {
    return (SymbolRefAttr) getAttribute(CALLEE).orElseThrow();
  }

  @Override
  public boolean allowsInlining() {
    return !noInline();
  }

  @Override
  public List<Value> callArguments() {
    return operands();
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    FuncOp function = FuncOp.resolve(this, calledSymbol(), symbols, check);
    FunctionType type = function.functionType();
    FunctionChecks.requireTypes(operands(), "operand", type.inputs(), function, check);
    FunctionChecks.requireTypes(results(), "result", type.results(), function, check);
  }
}
