package dev.irdl.irdl.export;

import static dev.irdl.irdl.export.Loss.Effect.ACCEPTS_MORE;
import static dev.irdl.irdl.export.Loss.Effect.CHANGES_TEXT;
import static dev.irdl.irdl.export.Loss.Effect.REFUSES_MORE;
import static dev.irdl.irdl.load.Loading.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.load.LoadedDialects;
import dev.irdl.irdl.load.Loading;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExportTest {
  private static final String TYPES =
      "Type box { Parameters (of: AnyType) } Type pair { Parameters (a: AnyType, b: AnyType) } ";

  private static IrdlExport export(LoadedDialects loaded) {
    return IrdlExport.of(loaded.dialects().toArray(new Dialect[0]));
  }

  private static Context reloaded(IrdlExport export) {
    export.module().verify();
    return load(export.module().toString()).context();
  }

  @Test
  void keepsEveryCombinatorAndSharesOnlyVariables() {
    IrdlExport export =
        export(
            load(
                "Dialect d { "
                    + TYPES
                    + """
        Alias Real = AnyOf<f32, f64>
        Operation o { ConstraintVar (T: AnyType) Operands (a: Real, b: Real, c: box<T>) Results (r: And<T, integer>) } }"""));
    assertThat(export.losses()).isEmpty();
    assertThat(export.module().toString())
        .containsIgnoringWhitespaces(
            """
        irdl.operation @o {
          %0 = irdl.is f32
          %1 = irdl.is f64
          %2 = irdl.any_of(%0, %1)
          %3 = irdl.is f32
          %4 = irdl.is f64
          %5 = irdl.any_of(%3, %4)
          %6 = irdl.base "#builtin.type"
          %7 = irdl.parametric @d::@box<%6>
          irdl.operands(a: %2, b: %5, c: %7)
          %8 = irdl.base "!builtin.integer"
          %9 = irdl.all_of(%6, %8)
          irdl.results(r: %9)
        }""");
  }

  @Test
  void reportsMemberByMember() throws IOException {
    Dialect image =
        Loading.withImagePredicates().load(Source.read(Loading.IMAGE)).dialects().get(0);
    // snippet: export
    IrdlExport export = IrdlExport.of(image);
    String text = export.module().toString();
    List<Loss> losses = export.losses();
    // end snippet
    assertThat(load(text).context().findOp("image.blend")).isPresent();
    assertThat(losses)
        .extracting(Loss::definition, Loss::member, Loss::effect)
        .contains(
            tuple("!image.kernel", "radius", ACCEPTS_MORE),
            tuple("!image.kernel", "", CHANGES_TEXT),
            tuple("#image.profile", "scale", ACCEPTS_MORE),
            tuple("image.blend", "", CHANGES_TEXT),
            tuple("image.convolve", "kernels", REFUSES_MORE),
            tuple("image.convolve", "colours", ACCEPTS_MORE),
            tuple("image.convolve", "", ACCEPTS_MORE),
            tuple("image.next", "", REFUSES_MORE),
            tuple("image.for_each_pixel", "body", ACCEPTS_MORE),
            tuple("image.if_empty", "empty", REFUSES_MORE))
        .doesNotContain(
            tuple("!image.plane", "", CHANGES_TEXT), tuple("image.tile", "times", ACCEPTS_MORE));
  }

  @Test
  void reportsTheJavaCodeOfACompiledDialect() {
    IrdlExport export = IrdlExport.of(Irdl.dialect());
    export.module().verify();
    assertThat(export.losses())
        .extracting(Loss::toString)
        .contains(
            "'irdl.base': the export does not check what BaseOp.verify does",
            "'irdl.base': the export does not check the symbols that it refers to",
            "'irdl.any': the export does not check the trait HasParent",
            "'irdl.is': the export leaves out the trait Pure",
            "'irdl.type': the export refuses what only the trait NoTerminator allows");
  }

  @Test
  void saysWhichNamesMlirRefuses() {
    IrdlExport export =
        export(
            load(
                "Dialect d { Type Big {} Operation a.b {} Operation o { Results (theResult: Big) } }"));
    assertThat(export.losses())
        .extracting(Loss::definition, Loss::effect)
        .containsExactly(
            tuple("!d.Big", REFUSES_MORE),
            tuple("d.a.b", REFUSES_MORE),
            tuple("d.o", ACCEPTS_MORE));
    assertThat(reloaded(export).findOp("d.o").orElseThrow().signature().find("the_result"))
        .isNotNull();
    assertThatThrownBy(() -> export(load("Dialect Big {}")))
        .hasMessageContaining("cannot export 'Big'");
  }

  @Test
  void keepsParametersOfAnotherDialectOnlyIfThatIsExportedToo() {
    LoadedDialects both =
        load(
            "Dialect d { "
                + TYPES
                + "} Dialect e { Operation o { Results (r: d.box<AnyOf<f32, f64>>) } }");
    assertThat(export(both).losses()).isEmpty();
    assertThat(IrdlExport.of(both.dialects().get(1)).losses())
        .extracting(Loss::effect)
        .containsExactly(ACCEPTS_MORE, REFUSES_MORE);
  }
}
