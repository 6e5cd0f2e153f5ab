package dev.irdl.linalg.internal.formula;

import dev.irdl.ir.Value;
import dev.irdl.linalg.ElementwiseKind;
import java.util.ArrayList;
import java.util.List;

/** A scalar expression over the arguments of a body. */
@FunctionalInterface
public interface Term {
  /** Builds the ops that compute it, and returns its value. */
  Value build(ScalarBuilder body);

  /** Returns the term for the element of an operand. */
  static Term argument(int index) {
    return body -> body.block().getArgument(index);
  }

  /** Returns the term that applies a function. Its operands are computed from left to right. */
  static Term apply(ElementwiseKind function, List<Term> operands) {
    return body -> {
      List<Value> values = new ArrayList<>(operands.size());
      operands.forEach(operand -> values.add(operand.build(body)));
      return body.apply(function, values);
    };
  }
}
