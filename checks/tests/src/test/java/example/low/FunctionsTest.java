package example.low;

import static example.low.Programs.after;
import static example.low.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Float64Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.passes.conversion.TypeConverter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionsTest {
  private static final TypeConverter SPLITTING =
      TypeConverter.identity().expanding(Float64Type.class, type -> List.of(Types.I32, Types.F32));

  private static final ConversionTarget TARGET =
      ConversionTarget.empty().allowing(Low.dialect(), Func.dialect());

  private static Operation retyped(String text) {
    Operation module = parse(text);
    Conversion.to(TARGET, SPLITTING)
        .retype(FnOp.class)
        .retype(FuncOp.class)
        .build()
        .applyFull(module);
    module.verify();
    return module;
  }

  @Test
  void theSharedSyntaxReadsBack() {
    String text =
        """
        module {
          low.fn private @log(i64 {low.text}, ...) -> (i32 {low.count}) cold attributes {low.note}
          low.fn @any(...)
          low.fn @first(%arg0: i8, ...) -> i8 {
            low.ret %arg0 : i8
          }
        }
        """;
    Operation module = parse(text);
    assertThat(module.toString()).isEqualToIgnoringNewLines(text);
    assertThat(((FnOp) module.getRegion(0).getEntry().getFirst()).type())
        .isEqualTo(Low.fnType(Types.I32, List.of(Types.I64), true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          low.fn @f(..., i8)                   | no parameter can follow '...'
          func.func private @f(...)            | expected a type
          low.fn @f() -> (i8, i8)              | at most one result
          low.fn @f() attributes {type = i8}   | 'type' belongs in the signature
          low.fn @f(i8 {plain})                | only attributes with a dialect's prefix
          low.fn @f() -> i8 { low.ret }        | has 0 operands, but the type of @f calls for 1
          """)
  void mistakesAreDiagnosed(String text, String message) {
    assertThatThrownBy(() -> parse(text))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aScopeGathersTheTypeAndRefusesOneThatTheOpCannotHave() {
    FnScope f = Low.define(new IrBuilder(), "same");
    Value x = f.parameter("x", Types.I8);
    assertThatThrownBy(() -> f.returns(x, x))
        .hasMessageContaining("cannot have the type (i8) -> (i8, i8)");
    f.returns(x);
    f.end();
    f.op().verify();
    assertThat(((FnOp) f.op()).type()).isEqualTo(Low.fnType(Types.I8, List.of(Types.I8), false));
  }

  @Test
  void branchesOfCfLetAnyFunctionWithSeveralReturnsBeInlined() {
    String text =
        """
        low.fn private @pick(%c: i1, %i: index) -> index {
          cf.cond_br %c, ^first, ^second
        ^first:
          low.touch [%i]
          low.ret %i : index
        ^second:
          %zero = arith.constant 0 : index
          low.ret %zero : index
        }
        low.fn @f(%c: i1, %i: index) -> index {
          %0 = low.call @pick(%c, %i) : (i1, index) -> index
          low.ret %0 : index
        }
        """;
    assertThat(after("inline", text)).contains("cf.br ^bb2(%arg1 : index)").doesNotContain("@pick");
  }

  @Test
  void withoutJumpsOnlyAFunctionWithOneReturnIsInlined() {
    String text =
        """
        func.func private @spin(%i: index) -> index {
          low.fork ^again, ^done
        ^again:
          low.touch [%i]
          low.fork ^again, ^done
        ^done:
          return %i : index
        }
        func.func @f(%i: index) -> index {
          %0 = call @spin(%i) : (index) -> index
          low.touch [%0 + 1]
          return %0 : index
        }
        """;
    assertThat(after("inline", text))
        .containsSubsequence("@f", "low.fork", "^bb2:", "low.touch [%arg0 + 1]", "return %arg0")
        .doesNotContain("@spin");
    assertThat(
            after(
                "inline",
                text.replace("low.fork ^again, ^done\n^done", "return %i : index\n^done")))
        .contains("call @spin");
  }

  @Test
  void aVariadicFunctionStaysACall() {
    String text =
        "low.fn private @g(...) { low.ret } low.fn @f() { low.call @g() : () -> () low.ret }";
    assertThat(after("inline", text)).contains("low.call");
    assertThat(after("inline", text.replace("...", ""))).doesNotContain("low.call");
  }

  @Test
  void retypingKeepsTheAttributesOfParametersInStep() {
    assertThat(retyped("low.fn @f(f64 {low.a}, i1 {low.b}, ...)").toString())
        .contains("@f(i32 {low.a}, f32 {low.a}, i1 {low.b}, ...)");
    assertThat(retyped("func.func private @f(i1, f64 {low.a}) -> (f64 {low.b})").toString())
        .contains("@f(i1, i32 {low.a}, f32 {low.a}) -> (i32 {low.b}, f32 {low.b})");
  }

  @Test
  void retypingDeclinesATypeThatTheOpCannotHave() {
    assertThatThrownBy(() -> retyped("low.fn @f() -> f64"))
        .hasMessageContaining("it cannot have the type () -> (i32, f32)");
  }
}
