package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.builtin.function.FunctionSyntax;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.VoidType;
import java.util.List;
import java.util.Optional;

/** An op that passes arguments to a function or to an intrinsic. */
@OpBase
public abstract class AbstractCallOp extends Operation
    implements HasCallAttributes, HasBundles, PartialSyntax {
  /** The arguments, after the function's address if the call is indirect. */
  @Operand
  @LlvmType
  public abstract List<Value> operands();

  /** What is returned, if anything is. */
  @Result
  @LlvmType
  public abstract Optional<Value> result();

  /** Returns the arguments. */
  public List<Value> callArguments() {
    return operands();
  }

  @Override
  public boolean fitsSyntax() {
    return hasOneForEach(argumentAttributes(), callArguments().size())
        && hasOneForEach(resultAttributes(), getResultCount())
        && !(getResultCount() > 0 && getResult(0).getType() instanceof VoidType);
  }

  private static boolean hasOneForEach(Optional<List<DictionaryAttr>> attributes, int count) {
    return attributes.isEmpty() || attributes.get().size() == count;
  }

  @Override
  public void respell() {
    FunctionSyntax.respell(this);
    if (bundles().isEmpty()) {
      removeAttribute("op_bundle_tags");
    }
  }
}
