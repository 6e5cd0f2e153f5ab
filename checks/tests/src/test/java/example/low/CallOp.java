package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.CallLike;
import java.util.List;

/** Calls a function. */
@OpDef(
    name = "call",
    format =
        "$calledSymbol `(` $callArguments `)` attr-dict `:` functional-type($callArguments, $results)")
public abstract class CallOp extends Operation implements CallLike {
  @Override
  @Property
  public abstract SymbolRefAttr calledSymbol();

  @Override
  @Operand
  public abstract List<Value> callArguments();

  @Result
  public abstract List<Value> results();
}
