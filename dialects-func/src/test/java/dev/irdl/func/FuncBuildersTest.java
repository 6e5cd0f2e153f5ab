package dev.irdl.func;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.irdl.attribute.FunctionType;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.text.IrParser;
import dev.irdl.trait.ConstantLike;
import java.util.List;
import org.junit.jupiter.api.Test;

class FuncBuildersTest {
  private static final FunctionType CONVERSION = FunctionType.of(List.of(I32), List.of(F32));

  private final ModuleOp module = (ModuleOp) IrParser.of(Context.discover()).parse("");
  private final IrBuilder b = IrBuilder.atEnd(module.block());

  @Test
  void callsAndConstantsTakeTheirTypesFromTheFunction() {
    FuncOp callee = Func.declare(b, "to float", CONVERSION);
    Block entry =
        Func.func(b, "twice", FunctionType.of(List.of(I32), List.of(F32, F32))).addEntryBlock();
    b.moveToEnd(entry);
    Value x = entry.getArgument(0);
    CallOp direct = Func.call(b, callee, x);
    CallIndirectOp indirect = Func.callIndirect(b, Func.constant(b, callee), x);
    Func.returnOp(b, direct.getResult(0), indirect.getResult(0));

    assertThat(direct.callee()).isEqualTo("to float");
    assertThatOp(module)
        .isValid()
        .printsAs(
            """
        module {
          func.func private @"to float"(i32) -> f32
          func.func @twice(%arg0: i32) -> (f32, f32) {
            %0 = call @"to float"(%arg0) : (i32) -> f32
            %f = constant @"to float" : (i32) -> f32
            %1 = call_indirect %f(%arg0) : (i32) -> f32
            return %0, %1 : f32, f32
          }
        }
        """);
  }

  @Test
  void aFunctionGetsOneBody() {
    FuncOp function = Func.declare(b, "f", CONVERSION);
    assertThat(function.isDeclaration()).isTrue();

    assertThat(function.addEntryBlock().getArgumentTypes()).containsExactly(I32);

    assertThat(function.isDeclaration()).isFalse();
    assertThatIllegalStateException()
        .isThrownBy(function::addEntryBlock)
        .withMessage("@f has a body already");
  }

  @Test
  void aNameThatIsNotUtf8IsCalledByItsBytes() {
    ModuleOp parsed =
        (ModuleOp) IrParser.of(Context.discover()).parse("func.func private @\"\\FF\"()");
    FuncOp callee = (FuncOp) parsed.block().getLast();
    b.moveToEnd(parsed.block());

    assertThat(Func.call(b, callee).calledSymbol()).hasToString("@\"\\FF\"");
    assertThat(ConstantLike.valueOf(Func.constant(b, callee))).isEqualTo(callee.reference());
    assertThatOp(parsed).isValid();
  }
}
