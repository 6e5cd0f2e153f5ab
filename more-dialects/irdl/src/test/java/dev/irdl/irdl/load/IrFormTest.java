package dev.irdl.irdl.load;

import static dev.irdl.irdl.load.Loading.LOADER;
import static dev.irdl.irdl.load.Loading.accepts;
import static dev.irdl.irdl.load.Loading.load;
import static dev.irdl.irdl.load.Loading.yielding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.irdl.Irdl;
import dev.irdl.text.IrParser;
import org.junit.jupiter.api.Test;

class IrFormTest {
  private static String dialect(String body) {
    return "irdl.dialect @d { irdl.type @box { %0 = irdl.any irdl.parameters(of: %0) } irdl.operation @o { "
        + body
        + " } }";
  }

  private static Context withOp(String body) {
    return load(dialect(body)).context();
  }

  @Test
  void everyValueIsAVariableEvenAcrossOneVariadic() {
    Context context = withOp("%0 = irdl.any irdl.results(all: variadic %0)");
    assertThat(accepts(context, yielding("d.o", "i1", "i1"))).isTrue();
    assertThat(accepts(context, yielding("d.o", "i1", "i8"))).isFalse();
  }

  @Test
  void segmentSizesAreOrdinaryAttributes() {
    Context context = withOp("%0 = irdl.any irdl.results(a: variadic %0, b: optional %0)");
    String op = "\"d.o\"() {resultSegmentSizes = array<i32: 0, 1>} : () -> i1";
    assertThat(IrParser.of(context).parse(op).toString()).contains(op);
    assertThat(accepts(context, yielding("d.o", "i1"))).isFalse();
  }

  @Test
  void alternativesMayOverlapAndOneThatFailsBindsNothing() {
    Context context =
        withOp(
            """
        %t = irdl.any  %f = irdl.is f32  %both = irdl.all_of(%t, %f)
        %0 = irdl.parametric @d::@box<%both>  %any = irdl.any  %1 = irdl.parametric @d::@box<%any>
        %2 = irdl.any_of(%0, %1)  irdl.results(a: %2, b: %t)""");
    assertThat(accepts(context, yielding("d.o", "!d.box<i1>", "i8"))).isTrue();
    assertThat(accepts(context, yielding("d.o", "!d.box<f32>", "i8"))).isFalse();
  }

  @Test
  void aValueMayBeOfATypeThatIsBeingDefined() {
    Context context = withOp("%0 = irdl.is tuple<!d.box<i1>> irdl.results(r: %0)");
    assertThat(accepts(context, yielding("d.o", "tuple<!d.box<i1>>"))).isTrue();
    assertThat(accepts(context, yielding("d.o", "tuple<!d.box<i8>>"))).isFalse();
  }

  @Test
  void unregisteredTypesAreMatchedByNameOnlyWhereTheyAreAllowed() {
    String body = "%0 = irdl.base \"!llvm.ptr\" irdl.results(r: %0)";
    assertThat(accepts(withOp(body), yielding("d.o", "!llvm.ptr<3>"))).isTrue();
    assertThat(accepts(withOp(body), yielding("d.o", "!llvm.ptrs"))).isFalse();
    assertThatThrownBy(() -> DialectLoader.of(Context.of()).load(Source.of("in", dialect(body))))
        .hasMessageContaining("there is no dialect 'llvm'");
  }

  @Test
  void takesAnyNamesAndAPredicateOnARegion() {
    String text =
        """
        irdl.dialect @d {
          irdl.operation @"GL.Loop" {
            %0 = irdl.c_pred "one block"
            "irdl.regions"(%0) <{names = ["loopBody"]}> : (!irdl.attribute) -> ()
          }
        }""";
    Context context =
        LOADER
            .withPredicate("one block", Region.class, region -> region.getBlockCount() == 1)
            .load(Source.of("in", text))
            .context();
    assertThat(accepts(context, "\"d.GL.Loop\"() ({ \"t.end\"() : () -> () }) : () -> ()"))
        .isTrue();
    assertThatThrownBy(() -> IrParser.of(context).parse("\"d.GL.Loop\"() ({}) : () -> ()"))
        .hasMessageContaining("region 'loopBody' fails the predicate");
  }

  @Test
  void loadsOpsInMemoryAndLeavesThemAlone() {
    Operation module = IrParser.of(Context.of(Irdl.dialect())).parse(dialect(""));
    String before = module.toString();
    assertThat(LOADER.load(module).context().findOp("d.o")).isPresent();
    assertThat(module).hasToString(before);
  }
}
