package dev.irdl.llvm.internal;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.BlockTagOp;
import dev.irdl.llvm.FuncOp;
import dev.irdl.llvm.attribute.BlockTagAttr;
import java.util.HashMap;
import java.util.Map;

/** Checks what the ops of one function must agree on, as the verifier comes to each of them. */
public final class FunctionRules {
  private record Tag(FuncOp function, BlockTagAttr tag) {}

  private final Map<FuncOp, Type> exceptionTypes = new HashMap<>();
  private final Map<Tag, Operation> tagged = new HashMap<>();

  private FunctionRules() {}

  /** Fails if the function around an op has another type for its exceptions. */
  public static void requireExceptionType(Operation op, Type type, Verification check) {
    FuncOp function = op.getAncestor(FuncOp.class).orElse(null);
    Type first = function == null ? null : of(check).exceptionTypes.putIfAbsent(function, type);
    if (first != null && !first.equals(type)) {
      throw check.error(
          "has an exception of type %s, but its function has one of type %s", type, first);
    }
  }

  /** Fails if another block of the function has an op's tag. */
  public static void requireUnique(BlockTagOp op, Verification check) {
    FuncOp function = op.getAncestor(FuncOp.class).orElse(null);
    Operation first =
        function == null ? null : of(check).tagged.putIfAbsent(new Tag(function, op.tag()), op);
    check.require(first == null || first.equals(op), "repeats the tag %s", op.tag().id());
  }

  private static FunctionRules of(Verification check) {
    return check.shared(FunctionRules.class, FunctionRules::new);
  }
}
