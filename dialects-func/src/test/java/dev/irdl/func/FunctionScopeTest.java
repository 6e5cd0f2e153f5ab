package dev.irdl.func;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.ir.Value;
import dev.irdl.symbol.Symbol;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionScopeTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);

  private IrBuilder line(int number) {
    b.setLocation(FileLocation.of("a.src", number, 0));
    return b;
  }

  private void assertRefused(Runnable mistake, String message) {
    String text = module.op().toString();
    line(9);
    assertThatThrownBy(mistake::run).hasMessage("a.src:9:0: error: " + message);
    assertThat(module.op().toString()).isEqualTo(text);
  }

  @Test
  void resultsAreInferredFromTheReturn() {
    FuncOp swap =
        Func.define(
            b,
            "swap",
            f -> {
              f.visibility(Symbol.Visibility.PRIVATE).attribute("my.hot", UnitAttr.VALUE);
              Value x = f.parameter("x", I64);
              f.returns(f.parameter("y", F32), x);
            });
    assertThat(IrPrinter.standard().withValueNames().print(swap))
        .isEqualToIgnoringWhitespace(
            """
        func.func private @swap(%x: i64, %y: f32) -> (f32, i64) attributes {my.hot} {
          return %y, %x : f32, i64
        }
        """);
  }

  @Test
  void theTypeHasEveryParameterSoFar() {
    for (int readEvery : new int[] {7, 1, 30}) {
      FunctionScope f = Func.define(b, "f" + readEvery).results(I1);
      FuncOp op = f.op();
      List<Type> types = new ArrayList<>();
      while (types.size() < 60) {
        types.add(f.parameter("p", types.size() % 3 == 0 ? F32 : I64).getType());
        if (types.size() % readEvery == 0) {
          assertThat(op.functionType()).isSameAs(FunctionType.of(types, List.of(I1)));
          assertThat(op.functionType().inputs()).isEqualTo(types);
        }
      }
      f.abandon();
    }
  }

  @Test
  void argumentsThatWereAddedOrRetypedByHandAreKept() {
    FunctionScope f = Func.define(b, "f");
    b.block().addArgument(I1, f.op().getLocation());
    Value x = f.parameter("x", I64);
    assertThat(f.op().functionType().inputs()).containsExactly(I1, I64);
    x.setType(F32);
    f.parameter("y", I64);
    f.end();
    assertThat(f.op().functionType().inputs()).containsExactly(I1, F32, I64);
  }

  @Test
  void emptyReturnsAreAdded() {
    FuncOp idle =
        Func.define(
            b,
            "idle",
            f -> {
              f.visibility(Symbol.Visibility.NESTED).visibility(Symbol.Visibility.PUBLIC);
              b.createBlock(I1);
            });
    assertThatOp(idle).isValid().hasOps(ReturnOp.class, 2);
    assertThat(idle.visibility()).isEmpty();
  }

  @Test
  void aFunctionCanCallItself() {
    try (FunctionScope f = Func.define(b, "again").results(I64)) {
      f.returns(Func.call(b, f.op(), f.parameter("n", I64)).results());
    }
    module.end();
    assertThatOp(module.op()).isValid().hasOps(CallOp.class, 1);
  }

  @Test
  void aFunctionCannotOpenInAFunction() {
    FunctionScope main = Func.define(line(1), "main");
    assertRefused(
        () -> Func.define(b, "step"),
        "function 'step' cannot open here: 'main' (a.src:1) is still open");
    main.end();
    b.moveToStart(main.op().body().getEntry());
    assertRefused(
        () -> Func.define(b, "step"),
        "function 'step' cannot open here: it would be inside 'main' (a.src:1)");
  }

  @Test
  void bothPlacesAreJavaLinesByDefault() {
    int line = new Throwable().getStackTrace()[0].getLineNumber();
    Func.define(b, "main");
    assertThatThrownBy(() -> Func.define(b, "step"))
        .hasMessage(
            "FunctionScopeTest.java:%d:0: error: function 'step' cannot open here: 'main' (FunctionScopeTest.java:%d) is still open",
            line + 2, line + 1);
  }

  @Test
  void aReturnMatchesTheDeclaration() {
    FunctionScope f = Func.define(line(1), "f").results(I64);
    Value x = f.parameter("x", F32);
    String message = "function 'f' (a.src:1) cannot return (f32): it is declared to return (i64)";
    assertRefused(() -> f.returns(x), message);
    assertRefused(() -> Func.returnOp(b, x), message);
  }

  @Test
  void returnsAgree() {
    FunctionScope f = Func.define(line(1), "f");
    Value x = f.parameter("x", F32);
    Func.returnOp(line(2), x);
    b.moveToEnd(b.createBlock());
    assertRefused(
        f::returns,
        "function 'f' (a.src:1) cannot return nothing: 'func.return' (a.src:2) returns (f32)");
    assertRefused(
        () -> f.results(I64),
        "function 'f' (a.src:1) cannot declare the results (i64): 'func.return' (a.src:2) returns (f32)");
    assertRefused(
        f::end,
        "function 'f' (a.src:1) cannot end without a return in block #1: 'func.return' (a.src:2) returns (f32)");
  }

  @Test
  void aMissingReturnCanBeSupplied() {
    FunctionScope f = Func.define(line(1), "f").results(I64);
    CallOp call = Func.call(line(2), f.op());
    assertRefused(
        f::end,
        "function 'f' (a.src:1) cannot end without a return after 'func.call' (a.src:2): it is declared to return (i64)");
    f.returns(call.results());
    f.end();
    assertRefused(
        () -> f.parameter("late", I64),
        "function 'f' (a.src:1) cannot take a parameter: it has already ended");
    assertThatOp(module.op()).isValid();
  }

  @Test
  void aFrontEndGoesOnAfterAFunctionThatFailed() {
    assertThatThrownBy(
            () -> {
              try (FunctionScope f = Func.define(b, "bad").results(I64)) {
                f.returns(f.parameter("x", F32));
              }
            })
        .hasMessageContaining("cannot return (f32)");
    FuncOp good = Func.define(b, "good", f -> {});
    assertThat(module.op().block().getOperations()).containsExactly(good);
  }
}
