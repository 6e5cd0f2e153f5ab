package dev.irdl.func;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import java.util.List;

/** Compares values with one side of a function's type. */
final class TypeLists {
  private TypeLists() {}

  /** Fails unless there is one value of each type that a function states. */
  static void requireSame(
      List<Value> values, String noun, List<Type> stated, FuncOp function, Verification check) {
    if (values.size() != stated.size()) {
      throw check.error(
          "has %s %s%s, but the type of %s calls for %s",
          values.size(), noun, values.size() == 1 ? "" : "s", function.reference(), stated.size());
    }
    for (int i = 0; i < values.size(); i++) {
      Type actual = values.get(i).getType();
      if (!actual.equals(stated.get(i))) {
        throw check.error(
            "%s #%s is %s, but the type of %s calls for %s",
            noun, i, actual, function.reference(), stated.get(i));
      }
    }
  }
}
