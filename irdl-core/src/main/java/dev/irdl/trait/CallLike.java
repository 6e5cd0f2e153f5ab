package dev.irdl.trait;

import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import java.util.List;

/** An op that calls a function by name. Its results are those that the function returns. */
public interface CallLike extends OpInterface {
  /** Returns the function's name. */
  SymbolRefAttr calledSymbol();

  /** Returns the values for the function's parameters. */
  List<Value> callArguments();

  /** Returns whether this call may be replaced by a copy of the function's body. */
  default boolean allowsInlining() {
    return true;
  }
}
