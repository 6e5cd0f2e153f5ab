package dev.irdl.jvm.internal.type;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import java.util.List;

/** How values of one IR type are held in generated code, and how Java sees them. */
public interface Representation {
  /** Returns the types of the variables that together hold a value. */
  List<Class<?>> carriers();

  /** Returns what Java passes for a value, which is nothing if it cannot leave the program. */
  List<JavaType> javaTypes();

  /** Returns atoms for a value from what Java passed, whose types are erased. */
  default List<Expr> fromJava(Code code, List<Expr> passed) {
    return passed;
  }

  /** Returns what to pass to Java. */
  default List<Expr> toJava(Code code, List<Expr> parts) {
    return parts;
  }

  /** Makes the program see what Java has written to the result of {@link #toJava}. */
  default void afterCall(Code code, List<Expr> parts, List<Expr> passed) {}

  /** Returns some value that is safe to use, as poison and fresh memory need. */
  default List<Expr> arbitrary(Code code) {
    return carriers().stream().<Expr>map(Literal::defaultOf).toList();
  }
}
