package dev.irdl.ub;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);
  private final FunctionScope function = Func.define(b, "f");

  @AfterEach
  void whatWasBuiltIsValid() {
    function.close();
    module.close();
    assertThatOp(module.op()).roundTrips(Context.discover());
  }

  @Test
  void poisonIsAConstantOfAnyType() {
    Value undefined = Ub.poison(b, Types.F32);
    assertThat(undefined.getType()).isEqualTo(Types.F32);
    assertThat(Poison.match(undefined)).isEqualTo(Ub.poisonAttr());
  }

  @Test
  void unreachableEndsABlock() {
    Ub.unreachable(b);
    assertThat(b.isTerminated()).isTrue();
  }
}
