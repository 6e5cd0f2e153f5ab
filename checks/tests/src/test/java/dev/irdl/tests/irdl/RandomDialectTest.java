package dev.irdl.tests.irdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIllegalArgumentException;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.irdl.export.IrdlExport;
import dev.irdl.irdl.export.Loss;
import dev.irdl.irdl.javagen.JavaSources;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.irdl.load.LoadedDialects;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random constraints mean the same in Java, and differ in an export only as it says. */
class RandomDialectTest {
  private static final DialectLoader LOADER = DialectLoader.of(Context.of());
  private static final String REFUSAL = "[^\n]*(nothing satisfies|can never match|cannot all hold)";
  private static final List<String> LEAVES =
      List.of("T", "T", "U", "f32", "i8", "AnyType", "integer", "float", "box", "complex");
  private static final List<String> FORMS =
      List.of(
          "AnyOf<X, X>",
          "AnyOf<box<X>, box<X>>",
          "And<X, X>",
          "Not<X>",
          "box<X>",
          "pair<X, X>",
          "complex<X>");
  private static final List<String> TYPES =
      List.of(
          "f32",
          "i8",
          "complex<f32>",
          "!d.box<f32>",
          "!d.box<i8>",
          "!d.pair<f32, i8>",
          "!d.box<!d.box<f32>>");

  private final Random random = new Random(7);

  private String constraint(int depth) {
    return (depth == 0 || random.nextInt(4) == 0)
        ? LEAVES.get(random.nextInt(LEAVES.size()))
        : Pattern.compile("X")
            .matcher(FORMS.get(random.nextInt(FORMS.size())))
            .replaceAll(hole -> constraint(depth - 1));
  }

  private String operation(int number) {
    String members =
        number % 5 == 0
            ? "all: Variadic<" + constraint(1) + ">"
            : "a: " + constraint(3) + ", b: " + constraint(2);
    return "Operation o"
        + number
        + " { ConstraintVars (T: AnyType, U: AnyOf<f32, box<T>>) Results ("
        + members
        + ") }\n";
  }

  private static LoadedDialects load(List<String> definitions) {
    String types =
        "Type box { Parameters (of: AnyType) } Type pair { Parameters (a: AnyType, b: AnyType) }\n";
    return LOADER.load(Source.of("in", "Dialect d {" + types + String.join("", definitions) + "}"));
  }

  private static boolean accepts(Context context, String op) {
    try {
      IrParser.of(context).parse(op);
      return true;
    } catch (DiagnosticException e) {
      return false;
    }
  }

  @Test
  void keepsItsMeaning(@TempDir Path folder) throws IOException {
    List<String> definitions = IntStream.range(0, 80).mapToObj(this::operation).toList();
    LoadedDialects loaded = load(definitions);
    // The processor refuses contradictions. Without those ops, the verdicts must still agree.
    String errors =
        catchIllegalArgumentException(
                () -> Javac.compile(JavaSources.of(loaded, ""), folder.resolve("all")))
            .getMessage();
    List<String> satisfiable =
        IntStream.range(0, definitions.size())
            .filter(i -> !errors.matches("(?s).*O" + i + "Op.java:\\d+: error: " + REFUSAL + ".*"))
            .mapToObj(definitions::get)
            .toList();
    Context compiled = Javac.compile(JavaSources.of(load(satisfiable), ""), folder);
    IrdlExport export = IrdlExport.of(loaded.dialects().get(0));
    Context exported = LOADER.load(export.module()).context();

    int validAndExact = 0;
    for (int i = 0; i < definitions.size(); i++) {
      String name = "d.o" + i;
      List<Loss.Effect> effects =
          export.losses().stream()
              .filter(loss -> loss.definition().equals(name))
              .map(Loss::effect)
              .toList();
      for (String first : TYPES) {
        for (String second : TYPES) {
          String op = "\"" + name + "\"() : () -> (" + first + ", " + second + ")";
          boolean isValid = accepts(loaded.context(), op);
          assertThat(satisfiable.contains(definitions.get(i)) && accepts(compiled, op))
              .as(definitions.get(i) + op)
              .isEqualTo(isValid);
          if (accepts(exported, op) != isValid) {
            assertThat(effects)
                .as(definitions.get(i) + op)
                .contains(isValid ? Loss.Effect.REFUSES_MORE : Loss.Effect.ACCEPTS_MORE);
          }
          validAndExact += (isValid && effects.isEmpty()) ? 1 : 0;
        }
      }
    }
    assertThat(validAndExact).isGreaterThan(50);
  }
}
