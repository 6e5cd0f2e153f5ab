package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Exprs.onStack;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import java.util.List;

/** The representation of a value that one variable holds. */
public interface Single extends Representation {
  /** Returns the type of an element of an array of such values, or of a parameter. */
  Class<?> storage();

  /** Restores what the representation promises of a value that Java may have written. */
  default Expr normalize(Expr stored) {
    return stored;
  }

  default Class<?> carrier() {
    return onStack(storage());
  }

  @Override
  default List<Class<?>> carriers() {
    return List.of(carrier());
  }

  @Override
  default List<JavaType> javaTypes() {
    return List.of(JavaType.of(storage()));
  }

  @Override
  default List<Expr> fromJava(Code code, List<Expr> passed) {
    return List.of(code.let(normalize(passed.get(0))));
  }
}
