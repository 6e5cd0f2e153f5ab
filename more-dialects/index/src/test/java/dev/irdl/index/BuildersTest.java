package dev.irdl.index;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);
  private final FunctionScope function = Func.define(b, "f");
  private final Value n = function.parameter("n", Types.INDEX);

  @AfterEach
  void whatWasBuiltIsValid() {
    function.close();
    module.close();
    assertThatOp(module.op()).roundTrips(Context.discover());
  }

  @Test
  void onlyACastNeedsAType() {
    Value blocks = IndexOps.ceildivu(b, n, IndexOps.constant(b, 8));
    assertThat(List.of(blocks, IndexOps.sizeof(b)))
        .extracting(Value::getType)
        .containsOnly(Types.INDEX);
    assertThat(
            List.of(IndexOps.cmp(b, CmpPredicate.ULT, blocks, n), IndexOps.boolConstant(b, true)))
        .extracting(Value::getType)
        .containsOnly(Types.I1);
    assertThat(IndexOps.casts(b, n, Types.I32).getType()).isEqualTo(Types.I32);
  }
}
