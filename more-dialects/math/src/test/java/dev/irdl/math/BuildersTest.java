package dev.irdl.math;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.FastMathFlag;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.VectorType;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);
  private final FunctionScope function = Func.define(b, "f");
  private final Value x = function.parameter("x", VectorType.of(Types.F32, 4));
  private final Value n = function.parameter("n", VectorType.of(Types.I8, 4));

  @AfterEach
  void whatWasBuiltIsValid() {
    function.close();
    module.close();
    assertThatOp(module.op()).roundTrips(Context.discover());
  }

  @Test
  void resultsTakeTheTypeOfTheFirstOperand() {
    assertThat(
            List.of(
                MathOps.exp(b, x),
                MathOps.powf(b, x, x),
                MathOps.fma(b, x, x, x),
                MathOps.clampf(b, x, x, x),
                MathOps.fpowi(b, x, n),
                MathOps.sincos(b, x).cos()))
        .extracting(Value::getType)
        .containsOnly(x.getType());
    assertThat(List.of(MathOps.ctlz(b, n), MathOps.ipowi(b, n, n)))
        .extracting(Value::getType)
        .containsOnly(n.getType());
    assertThat(MathOps.isnan(b, x).getType()).hasToString("vector<4xi1>");
  }

  @Test
  void libertiesAreOptional() {
    assertThat(MathOps.sqrtBuilder(x).fastmath(Set.of(FastMathFlag.AFN)).insert(b).toString())
        .contains("fastmath<afn>");
  }
}
