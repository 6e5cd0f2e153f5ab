package dev.irdl.tests.irdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.irdl.export.IrdlExport;
import dev.irdl.irdl.export.Loss;
import dev.irdl.irdl.javagen.JavaSources;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** A dialect means the same in each form that it can take. */
class SameDialectTest {
  private static final Path CMATH = Path.of("../../examples/cmath/src/main");
  private static final Path IMAGE =
      Path.of("../../more-dialects/irdl/src/test/resources/language/image.irdl");
  private static final DialectLoader LOADER =
      DialectLoader.of(Context.of().allowingUnregistered()).skippingUnboundPredicates();
  private static final String TO_DO = "// TODO: return whether the predicate holds.";

  @TempDir Path folder;

  private static Optional<String> printed(Context context, String ir, IrPrinter printer) {
    try {
      return Optional.of(printer.print(IrParser.of(context).parse(ir)));
    } catch (DiagnosticException e) {
      return Optional.empty();
    }
  }

  /**
   * Returns each op with up to three values of each of some types, however they are divided into
   * operands and results.
   */
  private static List<String> cmathOps() {
    List<String> types =
        List.of("f32", "f64", "!cmath.complex<f32>", "!cmath.complex<f64>", "!cmath.complex<i8>");
    List<List<String>> lists = new ArrayList<>(List.of(List.of()));
    for (int i = 0; lists.get(i).size() < 3; i++) {
      for (String type : types) {
        lists.add(Stream.concat(lists.get(i).stream(), Stream.of(type)).toList());
      }
    }
    List<String> ops = new ArrayList<>();
    for (List<String> list : lists) {
      for (int count = 0; count <= list.size(); count++) {
        String operands =
            IntStream.range(0, count).mapToObj(i -> "%a#" + i).collect(Collectors.joining(", "));
        String inputs = String.join(", ", list.subList(0, count));
        String outputs = String.join(", ", list.subList(count, list.size()));
        String before =
            count == 0 ? "" : "%a:" + count + " = \"t.make\"() : () -> (" + inputs + ")\n";
        for (String name : List.of("mul", "norm")) {
          ops.add(
              before
                  + "\"cmath."
                  + name
                  + "\"("
                  + operands
                  + ") : ("
                  + inputs
                  + ") -> ("
                  + outputs
                  + ")");
        }
      }
    }
    return ops;
  }

  @Test
  void cmath() throws IOException {
    Map<String, String> sources = new HashMap<>();
    for (String name : List.of("package-info", "Real", "ComplexType", "MulOp", "NormOp")) {
      sources.put(
          "example/cmath/" + name + ".java",
          Files.readString(CMATH.resolve("java/example/cmath/" + name + ".java")));
    }
    Context annotated = Javac.compile(sources, folder.resolve("annotated"));
    var language = LOADER.load(Source.read(CMATH.resolve("resources/example/cmath/cmath.irdl")));
    IrdlExport export = IrdlExport.of(annotated.findDialect("cmath").orElseThrow());
    var exported = LOADER.load(Source.of("export", export.module().toString()));
    Context fromLanguage = Javac.compile(JavaSources.of(language, ""), folder.resolve("language"));
    Context fromExport =
        Javac.compile(JavaSources.of(exported, "com.acme"), folder.resolve("export"));

    assertThat(export.losses())
        .extracting(Loss::effect)
        .containsOnly(Loss.Effect.CHANGES_TEXT, Loss.Effect.KNOWS_LESS);
    IrPrinter generic = IrPrinter.standard().withGenericForm();
    int valid = 0;
    for (String op : cmathOps()) {
      Optional<String> custom = printed(annotated, op, IrPrinter.standard());
      for (Context other : List.of(language.context(), fromLanguage)) {
        assertThat(printed(other, op, IrPrinter.standard())).as(op).isEqualTo(custom);
        custom.ifPresent(
            text -> assertThat(printed(other, text, IrPrinter.standard())).contains(text));
      }
      for (Context other : List.of(exported.context(), fromExport)) {
        assertThat(printed(other, op, generic)).as(op).isEqualTo(printed(annotated, op, generic));
      }
      valid += custom.isPresent() ? 1 : 0;
    }
    assertThat(valid).isEqualTo(4);
  }

  @TestFactory
  Stream<DynamicNode> writtenJavaCompilesOnlyOnceItsPredicatesAreFilledIn() throws IOException {
    Map<String, String> sources = JavaSources.of(LOADER.load(Source.read(IMAGE)), "");
    assertThatThrownBy(() -> Javac.compile(sources, folder.resolve("unfilled")))
        .hasMessageContainingAll("ImagePredicates.java", "2 errors");
    sources.compute(
        "image/ImagePredicates.java",
        (path, text) ->
            text.replaceFirst(TO_DO, "return !subject.kernels().isEmpty();")
                .replaceFirst(
                    TO_DO,
                    "return ((dev.irdl.attribute.IntegerAttr) attribute).longValue() < 16;"));
    return FileTests.in(IMAGE.getParent())
        .withContext(Javac.compile(sources, folder.resolve("filled")))
        .stream();
  }

  @Test
  void namesAndStringsStayText() throws IOException {
    String text =
        "*/ class X {} /* \\\\u002a\\\\u002f \\\\u0022 \\\\u {@link Y} @param <b> & $L $T \\\" %s \\n \u00e9";
    String language =
        """
        Dialect string {
          Summary "TEXT"
          Enum int { class, A, a, _ }
          Alias Override = "TEXT"
          Alias Value = AnyOf<int.class, int._>
          Alias list = And<Not<i1>, Not<AnyOf<i8, tuple>>, other.Impl>
          Constraint OneOpImpl : AnyAttr { Summary "TEXT" Predicate "TEXT" }
          Type type { Summary "TEXT" Parameters (hashCode: Value, default: Override, getParameters: uint64_t) Predicate "TEXT" }
          Operation one {
            ConstraintVars (class: AnyType, OneOp: list, Operation: AnyType)
            Operands (erase: class, builder: OneOp, a_b: Operation, aB: i1)
            Attributes (verify: OneOpImpl)
            Format "$erase $builder $a_b $aB : $class, $OneOp, $Operation"
          }
          Operation new { Summary "TEXT" Predicate "TEXT" }
        }
        Dialect other { Type Impl {} }
        """
            .replace("TEXT", text);
    String ops =
        """
        irdl.dialect @java {
          irdl.operation @o attributes {summary = "*/ \\5Cu000a"} {
            %0 = irdl.is dense<[1, 2]> : tensor<2xi8>
            %1 = irdl.base "!far.away"
            %2 = irdl.is tuple<!other.Impl>
            irdl.attributes {"*/ \\22 $L" = %0}
            irdl.results("1st": %1, rest: optional %2)
          }
        }""";
    var loaded = LOADER.load(Source.of("a", language), Source.of("b", ops));
    Map<String, String> sources = JavaSources.of(loaded, "");
    sources.replaceAll((path, source) -> source.replace(TO_DO, "return true;"));
    Context compiled = Javac.compile(sources, folder);

    String quoted =
        StringAttr.of(text.replace("\\\"", "\"").replace("\\n", "\n").replace("\\\\", "\\"))
            .toString();
    String use =
        "\"java.o\"() {\"*/ \\22 $L\" = dense<[1, 2]> : tensor<2xi8>, t = !string.type<class, "
            + quoted
            + ", 18446744073709551615>} : () -> (!far.away<1>, tuple<!other.Impl>)";
    assertThat(printed(compiled, use, IrPrinter.standard()))
        .isPresent()
        .isEqualTo(printed(loaded.context(), use, IrPrinter.standard()));
    for (String wrong :
        List.of(
            use.replace("away", "off"),
            use.replace("[1, 2]", "[1, 3]"),
            use.replace("<class", "<A"),
            use.replace("class X", "class Z"))) {
      assertThat(printed(compiled, wrong, IrPrinter.standard())).as(wrong).isEmpty();
    }
  }
}
