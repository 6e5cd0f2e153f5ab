package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.TailCall;
import dev.irdl.llvm.internal.Inlining;
import dev.irdl.llvm.internal.KeptSymbols;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.llvm.type.FuncType;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.CallLike;
import java.util.List;
import java.util.stream.Stream;

/** Calls a function. */
@OpDef(
    name = "call",
    format =
        """
        `` custom<Convention>($CConv) `` custom<TailCall>($TailCallKind)
        ($callee^)? `` custom<Arguments>(ref($callee), $operands)
        (`vararg` `(` qualified($var_callee_type)^ `)`)?
        `` custom<Bundles>($bundles, type($bundles), $op_bundle_tags) attr-dict `:`
        custom<CallType>(ref($callee), type($operands), type($result), $arg_attrs, $res_attrs)
        """)
public abstract class CallOp extends FunctionCallOp
    implements CallLike, SymbolUser, HasFastMath, HasCallHints, HasMemoryMetadata {
  /**
   * Names no symbol, since a function is no table. So passes take an indirect call for an unknown
   * one.
   */
  private static final SymbolRefAttr INDIRECT = SymbolRefAttr.of("", "", "indirect call");

  /** Whether it may reuse its caller's frame. */
  @Property(name = "TailCallKind", defaultValue = "none")
  public abstract TailCall tailCall();

  /** Starts a call of a function, from which it takes the result's type and the convention. */
  @Factory
  static CallOpBuilder callBuilder(FuncOp function, List<? extends Value> arguments) {
    return typed(function.type(), arguments)
        .withAttribute("callee", function.reference())
        .convention(function.convention());
  }

  /** Inserts a call of a function. */
  @Factory(exclusive = true)
  static CallOp call(IrBuilder builder, FuncOp function, Value... arguments) {
    return callBuilder(function, List.of(arguments)).insert(builder);
  }

  /** Inserts a call of the function of a type that lies at an address. */
  @Factory
  static CallOp callIndirect(IrBuilder builder, FuncType type, Value address, Value... arguments) {
    return typed(type, Stream.concat(Stream.of(address), Stream.of(arguments)).toList())
        .insert(builder);
  }

  private static CallOpBuilder typed(FuncType type, List<? extends Value> operands) {
    return Llvm.callBuilder(operands, List.of())
        .variadicType(ifVariadic(type))
        .withResultTypes("result", type.results());
  }

  /** {@inheritDoc} For an indirect call it is one that no symbol has. */
  @Override
  public SymbolRefAttr calledSymbol() {
    return calleeReference().orElse(INDIRECT);
  }

  @Override
  public boolean allowsInlining() {
    return !noInline()
        && tailCall() != TailCall.MUST_TAIL
        && bundles().isEmpty()
        && !Inlining.copiesArguments(argumentAttributes());
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    SymbolRefAttr name = calleeReference().orElse(null);
    if (name == null) {
      check.require(
          getOperand(0).getType() instanceof PointerType,
          "needs a pointer to call, but has %s",
          getOperand(0).getType());
      return;
    }
    Operation found = symbols.lookup(this, name).orElse(null);

    Type type =
        found instanceof FuncOp function
            ? function.type()
            : found instanceof IFuncOp indirect ? indirect.type() : null;
    if (!(type instanceof FuncType called)) {
      if (KeptSymbols.include(this, name, check)) {
        return;
      }
      throw Symbols.refusal(name, found, check);
    }
    check.require(
        !called.isVariadic() || variadicType().isPresent(),
        "calls a variadic function, so it needs 'vararg(%s)'",
        called);
    requireFit(called, check);
    if (found instanceof FuncOp function
        && !function.isDeclaration()
        && getLocation().equals(Location.unknown())) {
      check.require(
          function.subprogram().isEmpty()
              || getAncestor(FuncOp.class).flatMap(FuncOp::subprogram).isEmpty(),
          "needs a location, since its function and its callee have debug information");
    }
  }
}
