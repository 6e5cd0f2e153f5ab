package dev.irdl.irdl.load;

import static dev.irdl.irdl.load.Loading.IMAGE;
import static dev.irdl.irdl.load.Loading.LOADER;
import static dev.irdl.irdl.load.Loading.accepts;
import static dev.irdl.irdl.load.Loading.load;
import static dev.irdl.irdl.load.Loading.yielding;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LanguageTest {
  @TestFactory
  Stream<DynamicNode> everyConstruct() throws IOException {
    LoadedDialects image = Loading.withImagePredicates().load(Source.read(IMAGE));
    return FileTests.in(IMAGE.getParent())
        .withContext(image.context())
        .coveringOpsOf(image.dialects().get(0))
        .stream();
  }

  @Test
  void buildsAndReadsByMemberName() throws IOException {
    DialectLoader loader = Loading.withImagePredicates();
    Path file = IMAGE;
    // snippet: by-name
    Context context = loader.load(Source.read(file)).context();
    Type plane = IrParser.of(context).parseType("!image.plane<f32>");
    Value picture = new Block(List.of(plane)).getArgument(0);

    Operation blend =
        new OpDraft(context.findOp("image.blend").orElseThrow())
            .set("below", picture)
            .set("above", picture)
            .create();
    Attribute channel = blend.getResults("blended").get(0).getType().getParameter("channel");
    // end snippet
    assertThat(channel).isEqualTo(Types.F32);
  }

  @Test
  void anUnboundPredicateIsAnErrorUnlessItIsSkippedAndListed() throws IOException {
    Source image = Source.read(IMAGE);
    assertThatThrownBy(() -> LOADER.load(image))
        .hasMessageContaining(
            "image.irdl:12:19: error: the predicate \"$_self < 16\" is not bound");
    LoadedDialects loaded = LOADER.skippingUnboundPredicates().load(image);
    assertThat(loaded.skipped())
        .extracting(SkippedPredicate::key, SkippedPredicate::definition)
        .containsExactly(
            tuple("$_self < 16", "image.Radius"), tuple("has_a_kernel", "image.convolve"));
    assertThat(accepts(loaded.context(), yielding("t.a", "!image.kernel<f32, 200, Wrap>")))
        .isTrue();
  }

  @Test
  void aSkippedPredicateRefusesNothingEvenWhenNegated() {
    String text =
        "Dialect d { Constraint Odd : AnyType { Predicate \"odd\" } Operation o { Results (r: Not<Odd>) } }";
    assertThat(
            accepts(
                LOADER.skippingUnboundPredicates().load(Source.of("in", text)).context(),
                yielding("d.o", "i3")))
        .isTrue();
    Context bound =
        LOADER
            .withPredicate("odd", IntegerType.class, type -> type.width() % 2 == 1)
            .load(Source.of("in", text))
            .context();
    assertThat(accepts(bound, yielding("d.o", "i3"))).isFalse();
    assertThat(accepts(bound, yielding("d.o", "f32"))).isTrue();
  }

  @Test
  void aPredicateChecksAWholeType() {
    Context context =
        LOADER
            .withPredicate(
                "differ",
                Type.class,
                pair -> !pair.getParameter("a").equals(pair.getParameter("b")))
            .load(
                Source.of(
                    "in",
                    "Dialect d { Type pair { Parameters (a: AnyType, b: AnyType) Predicate \"differ\" } }"))
            .context();
    assertThat(accepts(context, yielding("t.a", "!d.pair<i1, i8>"))).isTrue();
    assertThatThrownBy(() -> IrParser.of(context).parseType("!d.pair<i1, i1>"))
        .hasMessageContaining("fails the predicate \"differ\"");
  }

  @Test
  void dialectsOfBothFormsReferToEachOtherAndToCompiledOnes() {
    Context context =
        LOADER
            .load(
                Source.of(
                    "a",
                    "Dialect a { Type leaf {} Operation o { Results (r: b.box<complex<f32>>) } }"),
                Source.of(
                    "b",
                    """
            irdl.dialect @b {
              irdl.type @box {
                %0 = irdl.base @a::@leaf
                %1 = irdl.base "!builtin.complex"
                %2 = irdl.any_of(%0, %1)
                irdl.parameters(content: %2)
              }
            }"""))
            .context();
    assertThat(accepts(context, yielding("a.o", "!b.box<complex<f32>>"))).isTrue();
    assertThat(accepts(context, yielding("a.o", "!b.box<complex<f64>>"))).isFalse();
    assertThat(accepts(context, yielding("t.o", "!b.box<!a.leaf>"))).isTrue();
    assertThat(accepts(context, yielding("t.o", "!b.box<f32>"))).isFalse();
  }

  @Test
  void aLocalEnumWinsOverADialect() {
    Context context =
        load("Dialect side { Type left {} } Dialect d { Enum side { left, right } Type t { Parameters (p: side.left) } }")
            .context();
    assertThat(accepts(context, yielding("t.o", "!d.t<left>"))).isTrue();
    assertThat(accepts(context, yielding("t.o", "!d.t<right>"))).isFalse();
  }

  @Test
  void aFormatSpellsPlainParametersBareAndNeverContradictsAMember() {
    Context context =
        load("""
        Dialect d {
          Enum mode { Fast, Slow }
          Type pipe { Parameters (width: uint8_t, speed: mode) }
          Operation open { ConstraintVar (T: pipe) Results (r: T) Format "$T.width at $T.speed" }
          Operation drop { ConstraintVar (T: AnyType) Operands (all: Variadic<T>) Format "$all : $T" }
          Operation tag { ConstraintVar (V: AnyAttr) Attributes (v: V) Results (r: AnyType) Format "$V : $r" }
          Operation twice { ConstraintVar (T: AnyType) Results (r: T) Format "$r is $T" }
        }""")
            .context();
    Operation module = IrParser.of(context).parse("%0 = d.open 8 at Slow \"d.drop\"() : () -> ()");
    assertThat(module.getRegion(0).getEntry().getFirst().getResult(0).getType())
        .hasToString("!d.pipe<8, Slow>");
    assertThat(module.toString()).contains("d.open 8 at Slow", "\"d.drop\"()");
    assertThat(IrParser.of(context).parse("\"d.tag\"() {v = \"a\"} : () -> i1").toString())
        .contains("\"d.tag\"");
    assertThat(accepts(context, "d.twice i1 is i1")).isTrue();
    assertThat(accepts(context, "d.twice i1 is i8")).isFalse();
  }

  @Test
  void readsAFileHoweverItWasSaved() {
    String text =
        "// caf\u00e9\nDialect d {\n  Operation o {\n    Predicate \"one\n\u00e9\"\n  }\n}\n";
    DialectLoader loader = LOADER.withPredicate("one\n\u00e9", Operation.class, op -> true);
    for (String saved :
        List.of(
            text,
            "\ufeff" + text,
            text.replace("\n", "\r\n"),
            text.replace("\n", "\r"),
            text.strip())) {
      assertThat(loader.load(Source.of("in", saved)).context().findOp("d.o")).isPresent();
    }
    assertThatThrownBy(() -> loader.load(Source.of("in", text.getBytes(UTF_16))))
        .hasMessageContaining("UTF-16");
    assertThatThrownBy(() -> loader.load(Source.of("in", text.getBytes(ISO_8859_1))))
        .hasMessageContaining("in:4:15: error: this string is not UTF-8");
  }
}
