package dev.irdl.passes.conversion;

import static dev.irdl.passes.toy.Programs.assertSame;
import static dev.irdl.passes.toy.Programs.function;
import static dev.irdl.passes.toy.Programs.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Float16Type;
import dev.irdl.attribute.Float32Type;
import dev.irdl.attribute.Float64Type;
import dev.irdl.attribute.Types;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.passes.toy.Structure.Call;
import dev.irdl.passes.toy.Structure.Def;
import dev.irdl.passes.toy.Structure.End;
import dev.irdl.passes.toy.Toy;
import dev.irdl.passes.toy.Values.Add;
import dev.irdl.passes.toy.Values.Div;
import dev.irdl.passes.toy.Values.Mul;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConversionTest {
  private static final ConversionTarget TOY = ConversionTarget.empty().allowing(Toy.dialect());
  private static final String PRODUCT = "%0 = toy.mul %x, %y  toy.end(%0 : i64)";

  /** An f64 becomes two i64, an f32 one, and an f16 none. */
  private static final TypeConverter FLOATS =
      TypeConverter.identity()
          .expanding(Float64Type.class, type -> List.of(Types.I64, Types.I64))
          .mapping(Float32Type.class, type -> Types.I64)
          .expanding(Float16Type.class, type -> List.of());

  private static final CastBuilder CASTS =
      (builder, inputs, types) ->
          Optional.of(
              builder
                  .insert(
                      OperationState.of(OpDefinition.unregistered("x.cast"))
                          .operands(inputs)
                          .resultTypes(types)
                          .create())
                  .getResults());

  private static Conversion.Builder retyping() {
    return Conversion.to(TOY, FLOATS).retype(Def.class, Call.class, End.class);
  }

  private static Conversion.Builder mulToDiv(ConversionTarget target) {
    return Conversion.to(target)
        .convert(Mul.class, (op, r) -> r.replace(op, Toy.div(r, op.lhs(), op.rhs())));
  }

  @Test
  void illegalOpsThatAPatternMakesAreConvertedInTurn() {
    Operation root = function(PRODUCT);
    mulToDiv(TOY.forbidding(Mul.class).forbidding(Div.class))
        .tryConvert(Div.class, (op, r) -> false)
        .convert(Div.class, (op, r) -> r.replace(op, Toy.add(r, op.lhs(), op.rhs())))
        .build()
        .applyFull(root);
    assertSame(root, function("%0 = toy.add %x, %y  toy.end(%0 : i64)"));
  }

  @Test
  void anOpCanBeLegalOnlySometimes() {
    Operation root = function("%0 = toy.mul %x, %x  %1 = toy.mul %0, %y  toy.end(%1 : i64)");
    mulToDiv(TOY.allowingIf(Mul.class, op -> op.lhs().equals(op.rhs()))).build().applyFull(root);
    assertSame(root, function("%0 = toy.mul %x, %x  %1 = toy.div %0, %y  toy.end(%1 : i64)"));
  }

  @Test
  void anUnmentionedOpPassesAPartialConversionAndFailsAFullOne() {
    Conversion conversion = mulToDiv(TOY.forbidding(Mul.class)).build();
    Operation root = function("\"x.other\"() : () -> ()\n" + PRODUCT);
    conversion.applyPartial(root);
    assertThat(root.toString()).contains("x.other", "toy.div");
    assertThatThrownBy(() -> conversion.applyFull(root))
        .hasMessageStartingWith(
            "in:2:1: error: 'x.other' could not be converted: it is not known to be legal");
  }

  @Test
  void aFailureNamesTheOpAndSaysWhy() {
    ConversionTarget target = TOY.forbidding(Mul.class);
    assertThatThrownBy(() -> Conversion.to(target).build().applyPartial(function(PRODUCT)))
        .isInstanceOf(DiagnosticException.class)
        .hasMessage(
            "in:2:6: error: 'toy.mul' could not be converted: it is illegal in the target, and there is no pattern for it");
    assertThatThrownBy(
            () ->
                Conversion.to(target)
                    .tryConvert(Mul.class, (op, r) -> false)
                    .build()
                    .applyPartial(function(PRODUCT)))
        .hasMessageEndingWith("its patterns declined it: a pattern on Mul (no reason given)");
  }

  @Test
  void patternsThatGoRoundAreNamed() {
    Conversion conversion =
        mulToDiv(TOY.forbidding(Mul.class).forbidding(Div.class))
            .convert(Div.class, (op, r) -> r.replace(op, Toy.mul(r, op.lhs(), op.rhs())))
            .convert(Add.class, (op, r) -> r.replace(op, op.lhs()))
            .build();
    assertThatThrownBy(() -> conversion.applyFull(function(PRODUCT)))
        .hasMessageEndingWith("the last came from a pattern on Div, a pattern on Mul");
  }

  @Test
  void signaturesOfFunctionsCallsAndBlocksAreConvertedWithNoCastLeft() {
    Operation root =
        unit(
            """
        toy.def @f : (f64, f16, f32) -> (f32, f64) { ^entry(%wide: f64, %none: f16, %narrow: f32):
          toy.jump ^next(%none, %wide : f16, f64)
        ^next(%n: f16, %w: f64):
          %r:2 = toy.call @f(%w, %n, %narrow) : (f64, f16, f32) -> (f32, f64)
          toy.end(%r#0, %r#1 : f32, f64)
        }
        """);
    retyping().castWith(CastBuilder.none()).build().applyFull(root);
    assertSame(
        root,
        unit(
            """
        toy.def @f : (i64, i64, i64) -> (i64, i64, i64) { ^entry(%a: i64, %b: i64, %c: i64):
          toy.jump ^next(%a, %b : i64, i64)
        ^next(%d: i64, %e: i64):
          %r:3 = toy.call @f(%d, %e, %c) : (i64, i64, i64) -> (i64, i64, i64)
          toy.end(%r#0, %r#1, %r#2 : i64, i64, i64)
        }
        """));
  }

  @Test
  void aFunctionThatIsTheRootIsRetypedWithItsBody() {
    String text = "toy.def @f : (T) -> (T) { ^entry(%x: T): toy.end(%x : T) }";
    Operation unit = unit(text.replace("T", "f32"));
    retyping().build().applyFull(unit.getRegion(0).getEntry().getFirst());
    assertSame(unit, unit(text.replace("T", "i64")));
  }

  @Test
  void aRootThatAPatternWouldReplaceIsRefusedAtOnce() {
    Operation unit = function(PRODUCT);
    Conversion conversion =
        mulToDiv(TOY.forbidding(Mul.class).forbidding(Def.class))
            .convert(Def.class, (op, r) -> r.erase(op))
            .build();
    assertThatThrownBy(() -> conversion.applyPartial(unit.getRegion(0).getEntry().getFirst()))
        .hasMessageContaining("'toy.def' must be converted itself");
    assertSame(unit, function(PRODUCT));
  }

  private static final String HALF_CONVERTIBLE =
      """
      toy.def @f : (f64) -> (f32) { ^entry(%x: f64):
      %0 = "x.narrow"(%x) : (f64) -> f32
      toy.end(%0 : f32) }
      """;

  @Test
  void castsStandWhereTypesMeet() {
    Operation root = unit(HALF_CONVERTIBLE);
    retyping().castWith(CASTS).build().applyPartial(root);
    assertSame(
        root,
        unit(
            """
        toy.def @f : (i64, i64) -> (i64) { ^entry(%a: i64, %b: i64):
          %x = "x.cast"(%a, %b) : (i64, i64) -> f64
          %0 = "x.narrow"(%x) : (f64) -> f32
          %1 = "x.cast"(%0) : (f32) -> i64
          toy.end(%1 : i64)
        }
        """));
  }

  @Test
  void aMissingCastNamesTheOpThatNeedsIt() {
    assertThatThrownBy(
            () ->
                retyping()
                    .castWith(CastBuilder.none())
                    .build()
                    .applyPartial(unit(HALF_CONVERTIBLE)))
        .hasMessageStartingWith(
            "in:2:6: error: 'x.narrow' needs [f64] where the conversion has [i64, i64]");
  }

  @Test
  void aUseThatComesBeforeItsDefinitionInTheTextNeedsNoCast() {
    String text =
        """
        toy.def @f : () -> (T) {
          toy.jump ^define()
        ^use:
          toy.end(%0 : T)
        ^define:
          %0 = toy.call @f() : () -> T
          toy.jump ^use()
        }
        """;
    Operation root = unit(text.replace("T", "f32"));
    retyping().castWith(CastBuilder.none()).build().applyFull(root);
    assertSame(root, unit(text.replace("T", "i64")));
  }

  @Test
  void theLatestRuleForATypeDecides() {
    TypeConverter types = FLOATS.mapping(Float32Type.class, type -> Types.I32);
    assertThat(types.convertAll(List.of(Types.F32, Types.F64, Types.I1)))
        .containsExactly(Types.I32, Types.I64, Types.I64, Types.I1);
    assertThat(types.isLegal(Types.F16)).isFalse();
  }
}
