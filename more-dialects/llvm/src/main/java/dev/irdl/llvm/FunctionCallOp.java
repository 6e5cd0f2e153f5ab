package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.CallingConvention;
import dev.irdl.llvm.type.FuncType;
import dev.irdl.storage.FlatSymbolRef;
import java.util.List;
import java.util.Optional;

/** A call of a function, by its name or through its address. */
@OpBase
public abstract class FunctionCallOp extends AbstractCallOp {
  /** The name of the function, unless the first operand is its address. */
  @Property(storage = FlatSymbolRef.class)
  public abstract Optional<String> callee();

  /** The type of the function, if it is variadic. */
  @Property(name = "var_callee_type")
  public abstract Optional<FuncType> variadicType();

  /** How it is called, which must be as it is defined. */
  @Property(name = "CConv", defaultValue = "ccc")
  public abstract CallingConvention convention();

  /** Returns the reference to the function, unless the call is indirect. */
  public Optional<SymbolRefAttr> calleeReference() {
    return getAttribute("callee").map(SymbolRefAttr.class::cast);
  }

  @Override
  public List<Value> callArguments() {
    List<Value> operands = operands();
    return calleeReference().isPresent() ? operands : operands.subList(1, operands.size());
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        calleeReference().isPresent() || !operands().isEmpty(),
        "needs the name of a function, or its address as the first operand");
    variadicType()
        .ifPresent(
            type -> {
              check.require(
                  type.isVariadic(), "needs a variadic type in 'vararg', but has %s", type);
              requireFit(type, check);
            });
  }

  /** Fails unless the arguments and the result are those that a function's type calls for. */
  void requireFit(FuncType type, Verification check) {
    List<Type> passed = Value.typesOf(callArguments());
    List<Type> taken = type.parameterTypes();
    List<Type> fixed =
        type.isVariadic() && passed.size() > taken.size()
            ? passed.subList(0, taken.size())
            : passed;
    check.require(fixed.equals(taken), "passes %s to a function of type %s", passed, type);
    check.require(
        getResultTypes().equals(type.results()),
        "gets %s from a function of type %s",
        getResultTypes(),
        type);
  }

  static Optional<FuncType> ifVariadic(FuncType type) {
    return Optional.of(type).filter(FuncType::isVariadic);
  }
}
