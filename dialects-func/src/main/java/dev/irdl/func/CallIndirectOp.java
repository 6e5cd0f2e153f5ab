package dev.irdl.func;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import java.util.List;
import java.util.Optional;

/** Calls the function that a value holds. */
@OpDef(
    name = "call_indirect",
    format = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)")
public abstract class CallIndirectOp extends Operation {
  /** The function. */
  @Operand
  @Base(FunctionType.class)
  public abstract Value callee();

  /** One value for each parameter. */
  @Operand(name = "callee_operands")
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

  @Infer("callee_operands")
  static List<Type> operandTypes(FunctionType callee) {
    return callee.inputs();
  }

  @Infer("results")
  static List<Type> resultTypes(FunctionType callee) {
    return callee.results();
  }

  @Canonicalize
  boolean callKnownFunctionDirectly(Rewriter rewriter) {
    SymbolRefAttr name = Match.constant(callee(), SymbolRefAttr.class).orElse(null);
    if (name == null || !name.isFlat()) {
      return false;
    }
    var call = Func.callBuilder(name.leaf(), operands(), getResultTypes());
    argumentAttributes().ifPresent(call::argumentAttributes);
    resultAttributes().ifPresent(call::resultAttributes);
    rewriter.replace(this, call.withAttribute("callee", name).insert(rewriter));
    return true;
  }
}
