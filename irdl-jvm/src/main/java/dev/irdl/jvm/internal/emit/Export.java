package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Exprs.cast;

import dev.irdl.attribute.Location;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.type.JavaSignature;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;

/** What Java needs in order to call a function. It holds on to no op. */
public record Export(
    String name, boolean isPublic, JavaSignature signature, CompiledFunction function) {
  public Location location() {
    return function.routine().location();
  }

  /**
   * Writes the code of a routine whose type the signature {@linkplain JavaSignature#canImplement
   * fits}.
   */
  public void implement(Routine entry) {
    Code code = entry.code();
    MethodType erased = signature.erased();
    List<Expr> arguments = new ArrayList<>();
    for (int i = 0; i < erased.parameterCount(); i++) {
      arguments.add(code.let(cast(code.parameters().get(i), erased.parameterType(i))));
    }
    Expr result = signature.callIn(code, arguments, parts -> function.callFrom(code, parts));
    code.leave(cast(result, entry.type().returnType()));
  }
}
