package example.calc.dialect;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;

/** The type {@code !calc.array}. As it allows just one type, builders and parsers infer it. */
@Eq
@interface Array {
  Type VALUE = CalcOps.arrayType();
}
