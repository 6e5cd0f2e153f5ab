package example.calc.dialect;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Type;

/** The type {@code !calc.number}. As it allows just one type, builders and parsers infer it. */
@Eq
@interface Num {
  Type VALUE = CalcOps.numberType();
}
