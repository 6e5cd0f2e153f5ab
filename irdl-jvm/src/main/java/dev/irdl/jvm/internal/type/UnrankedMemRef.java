package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Exprs.cast;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import java.util.List;

/**
 * A memref of unknown rank is its memory and a {@linkplain Layouts layout}, which is not trusted.
 */
public record UnrankedMemRef(Memory memory) implements Representation {
  @Override
  public List<Class<?>> carriers() {
    return List.of(memory.carrier(), long[].class);
  }

  @Override
  public List<JavaType> javaTypes() {
    return memory.javaTypes().isEmpty()
        ? List.of()
        : List.of(memory.javaTypes().get(0), JavaType.of(long[].class));
  }

  @Override
  public List<Expr> fromJava(Code code, List<Expr> passed) {
    return List.of(code.let(memory.wrap(passed.get(0))), copyOf(code, passed.get(1)));
  }

  @Override
  public List<Expr> toJava(Code code, List<Expr> parts) {
    return List.of(code.let(memory.toArray(parts.get(0))), copyOf(code, parts.get(1)));
  }

  private static Expr copyOf(Code code, Expr layout) {
    return code.let(cast(virtual(layout, "clone", Object.class), long[].class));
  }

  @Override
  public void afterCall(Code code, List<Expr> parts, List<Expr> passed) {
    Memory.writeBack(code, passed.get(0), parts.get(0));
  }

  @Override
  public List<Expr> arbitrary(Code code) {
    return List.of(code.let(memory.empty()), code.arrayOf(long.class, List.of(Literal.of(0L))));
  }
}
